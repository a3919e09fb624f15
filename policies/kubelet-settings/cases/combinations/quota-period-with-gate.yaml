apiVersion: kubelet.config.k8s.io/v1beta1
kind: KubeletConfiguration
cpuCFSQuotaPeriod: 10ms
featureGates:
  CustomCPUCFSQuotaPeriod: true
