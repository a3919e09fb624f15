apiVersion: machineconfiguration.openshift.io/v1
kind: KubeletConfig
metadata:
  name: ninth
  annotations:
    machineconfiguration.openshift.io/mc-name-suffix: "9"
spec:
  machineConfigPoolSelector:
    matchLabels:
      pools.operator.machineconfiguration.openshift.io/worker: ""
  kubeletConfig: {maxPods: 180, podPidsLimit: 8192}
