apiVersion: machineconfiguration.openshift.io/v1
kind: KubeletConfig
metadata:
  name: tuning
spec:
  machineConfigPoolSelector:
    matchLabels:
      pools.operator.machineconfiguration.openshift.io/worker: ""
  kubeletConfig:
    nodeStatusMaxImages: -1
    maxParallelImagePulls: 1
    containerLogMaxFiles: 2
    containerLogMaxWorkers: 1
    containerLogMonitorInterval: 3s
    imageGCHighThresholdPercent: 100
    imageGCLowThresholdPercent: 0
    port: 65535
    healthzPort: 0
    readOnlyPort: 0
    oomScoreAdj: -1000
    cpuCFSQuotaPeriod: 100ms
    shutdownGracePeriod: 1s
    podPidsLimit: -1
