apiVersion: machineconfiguration.openshift.io/v1
kind: KubeletConfig
metadata:
  name: first
spec:
  machineConfigPoolSelector:
    matchLabels:
      pools.operator.machineconfiguration.openshift.io/worker: ""
  kubeletConfig:
    maxPods: 250
    evictionHard: {memory.available: 500Mi}
    systemReserved: {memory: 2Gi}
  logLevel: 4
