apiVersion: machineconfiguration.openshift.io/v1
kind: KubeletConfig
metadata:
  name: tuning
spec:
  machineConfigPoolSelector:
    matchLabels:
      pools.operator.machineconfiguration.openshift.io/worker: ""
  kubeletConfig:
    maxPods: -1
    nodeStatusMaxImages: -2
    maxParallelImagePulls: 0
    containerLogMaxFiles: 1
    containerLogMaxWorkers: 0
    containerLogMonitorInterval: 2999ms
    imageGCHighThresholdPercent: 101
    port: 65536
    oomScoreAdj: -1001
    cpuCFSQuotaPeriod: 2s
    memoryThrottlingFactor: 0
    shutdownGracePeriod: 500ms
