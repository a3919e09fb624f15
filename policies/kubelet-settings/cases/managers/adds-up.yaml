apiVersion: machineconfiguration.openshift.io/v1
kind: KubeletConfig
metadata:
  name: two-nodes
spec:
  machineConfigPoolSelector:
    matchLabels:
      pools.operator.machineconfiguration.openshift.io/worker: ""
  kubeletConfig:
    memoryManagerPolicy: Static
    reservedMemory:
    - numaNode: 0
      limits: {memory: 1Gi}
    - numaNode: 1
      limits: {memory: 600Mi}
    systemReserved: {memory: 1Gi}
    kubeReserved: {memory: 500Mi}
---
apiVersion: machineconfiguration.openshift.io/v1
kind: KubeletConfig
metadata:
  name: own-threshold
spec:
  machineConfigPoolSelector:
    matchLabels:
      pools.operator.machineconfiguration.openshift.io/worker: ""
  kubeletConfig:
    memoryManagerPolicy: Static
    reservedMemory:
    - numaNode: 0
      limits: {memory: 2024Mi}
    systemReserved: {memory: 1Gi}
    kubeReserved: {memory: 500Mi}
    evictionHard:
      memory.available: 500Mi
      nodefs.available: 10%
      nodefs.inodesFree: 5%
      imagefs.available: 15%
---
apiVersion: machineconfiguration.openshift.io/v1
kind: KubeletConfig
metadata:
  name: default-system-memory
spec:
  machineConfigPoolSelector:
    matchLabels:
      pools.operator.machineconfiguration.openshift.io/worker: ""
  kubeletConfig:
    memoryManagerPolicy: Static
    reservedMemory:
    - numaNode: 0
      limits: {memory: 1124Mi}
    systemReserved: {cpu: 500m}
