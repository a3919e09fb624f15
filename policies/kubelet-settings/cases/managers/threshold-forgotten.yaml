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
      limits: {memory: 1524Mi}
    systemReserved: {memory: 1Gi}
    kubeReserved: {memory: 500Mi}
