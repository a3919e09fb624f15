apiVersion: machineconfiguration.openshift.io/v1
kind: KubeletConfig
metadata:
  name: tuning
spec:
  machineConfigPoolSelector:
    matchLabels:
      pools.operator.machineconfiguration.openshift.io/worker: ""
  kubeletConfig:
    memoryManagerPolicy: Static
    reservedMemory:
    - numaNode: 0
      limits: {memory: 1Gi}
    - numaNode: 0
      limits: {memory: 1Gi}
    - numaNode: 1
      limits: {memory: "0", cpu: "1"}
