apiVersion: machineconfiguration.openshift.io/v1
kind: KubeletConfig
metadata:
  name: eighth
  annotations:
    machineconfiguration.openshift.io/mc-name-suffix: "8"
spec:
  machineConfigPoolSelector:
    matchLabels:
      pools.operator.machineconfiguration.openshift.io/worker: ""
  kubeletConfig: {maxPods: 180}
status:
  conditions:
    - {type: Success, status: "True"}
