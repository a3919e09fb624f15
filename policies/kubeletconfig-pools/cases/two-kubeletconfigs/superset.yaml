apiVersion: machineconfiguration.openshift.io/v1
kind: KubeletConfig
metadata:
  name: second
spec:
  machineConfigPoolSelector:
    matchLabels:
      pools.operator.machineconfiguration.openshift.io/worker: ""
  kubeletConfig:
    maxpods: 180
    evictionHard: {memory.available: 500Mi}
    podPidsLimit: 8192
