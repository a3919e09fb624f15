apiVersion: machineconfiguration.openshift.io/v1
kind: KubeletConfig
metadata:
  name: tuning
spec:
  machineConfigPoolSelector:
    matchLabels:
      pools.operator.machineconfiguration.openshift.io/worker: ""
  kubeletConfig:
    maxPods: 250
    serializeImagePulls: false
    imageMinimumGCAge: 24h
    memoryThrottlingFactor: 1
    reservedMemory:
    - numaNode: 0
      limits: {memory: 1073741824}
