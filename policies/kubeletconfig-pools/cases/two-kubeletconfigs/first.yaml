apiVersion: machineconfiguration.openshift.io/v1
kind: KubeletConfig
metadata:
  name: first
  annotations:
    machineconfiguration.openshift.io/mc-name-suffix: ""
spec:
  machineConfigPoolSelector:
    matchLabels:
      pools.operator.machineconfiguration.openshift.io/worker: ""
  kubeletConfig:
    maxPods: 180
    evictionHard: {memory.available: 500Mi}
    systemReserved: {memory: 2Gi}
  logLevel: 4
status:
  conditions:
    - {type: Success, status: "True"}
