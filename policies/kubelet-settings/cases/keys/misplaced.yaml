apiVersion: machineconfiguration.openshift.io/v1
kind: KubeletConfig
metadata:
  name: tuning
spec:
  machineConfigPoolSelector:
    matchLabels:
      pools.operator.machineconfiguration.openshift.io/worker: ""
  maxPods: 200
  kubeletConfig:
    autoSizingReserved: true
    SwapBehavior: NoSwap
    memory.available: 1Gi
    logging:
      containerLogMaxSize: 10Mi
