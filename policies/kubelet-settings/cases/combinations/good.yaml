apiVersion: machineconfiguration.openshift.io/v1
kind: KubeletConfig
metadata:
  name: tuning
spec:
  machineConfigPoolSelector:
    matchLabels:
      pools.operator.machineconfiguration.openshift.io/worker: ""
  kubeletConfig:
    imageGCHighThresholdPercent: 81
    imageMaximumGCAge: 121s
    maxParallelImagePulls: 5
    shutdownGracePeriod: 30s
    shutdownGracePeriodCriticalPods: 30s
