apiVersion: kubelet.config.k8s.io/v1beta1
kind: KubeletConfiguration
imageGCHighThresholdPercent: 70
imageGCLowThresholdPercent: 70
maxParallelImagePulls: 2
serializeImagePulls: true
enableSystemLogQuery: true
enableSystemLogHandler: false
shutdownGracePeriod: 30s
shutdownGracePeriodByPodPriority:
- {priority: 0, shutdownGracePeriodSeconds: 30}
