apiVersion: machineconfiguration.openshift.io/v1
kind: KubeletConfig
metadata:
  name: tuning
spec:
  machineConfigPoolSelector:
    matchLabels:
      pools.operator.machineconfiguration.openshift.io/worker: ""
  kubeletConfig:
    apiVersion: kubelet.config.k8s.io/v1beta1
    kind: KubeletConfiguration
    authentication: {anonymous: {}, webhook: {cacheTTL: 0s}, x509: {}}
    authorization: {webhook: {cacheAuthorizedTTL: 0s, cacheUnauthorizedTTL: 0s}}
    containerRuntimeEndpoint: ""
    cpuManagerPolicy: static
    cpuManagerReconcilePeriod: 5s
    crashLoopBackOff: {}
    imageMaximumGCAge: 0s
    imageMinimumGCAge: 0s
    logging:
      flushFrequency: 0
      options: {json: {infoBufferSize: "0"}, text: {infoBufferSize: "0"}}
      verbosity: 0
    memorySwap: {}
    reservedSystemCPUs: 0-1
    runtimeRequestTimeout: 0s
    shutdownGracePeriod: 0s
    shutdownGracePeriodCriticalPods: 0s
