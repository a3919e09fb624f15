apiVersion: machineconfiguration.openshift.io/v1
kind: KubeletConfig
metadata:
  name: second
  annotations:
    machineconfiguration.openshift.io/mc-name-suffix: "1"
spec:
  machineConfigPoolSelector:
    matchLabels:
      pools.operator.machineconfiguration.openshift.io/worker: ""
  kubeletConfig:
    maxPods: 180
    evictionHard: {memory.available: 500Mi}
status:
  conditions:
    - {type: Success, status: "True"}
