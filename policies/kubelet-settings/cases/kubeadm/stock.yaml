apiVersion: v1
kind: ConfigMap
metadata:
  name: kubelet-config
  namespace: kube-system
data:
  kubelet: |
    apiVersion: kubelet.config.k8s.io/v1beta1
    kind: KubeletConfiguration
    authentication:
      anonymous: {enabled: false}
      webhook: {cacheTTL: 0s, enabled: true}
      x509: {clientCAFile: /etc/kubernetes/pki/ca.crt}
    authorization:
      mode: Webhook
      webhook: {cacheAuthorizedTTL: 0s, cacheUnauthorizedTTL: 0s}
    cgroupDriver: systemd
    clusterDNS: [10.96.0.10]
    clusterDomain: cluster.local
    containerRuntimeEndpoint: ""
    cpuManagerReconcilePeriod: 0s
    crashLoopBackOff: {}
    evictionPressureTransitionPeriod: 0s
    healthzBindAddress: 127.0.0.1
    healthzPort: 10248
    imageMaximumGCAge: 0s
    imageMinimumGCAge: 0s
    logging:
      flushFrequency: 0
      options: {json: {infoBufferSize: "0"}, text: {infoBufferSize: "0"}}
      verbosity: 0
    memorySwap: {}
    rotateCertificates: true
    shutdownGracePeriod: 0s
    shutdownGracePeriodCriticalPods: 0s
    staticPodPath: /etc/kubernetes/manifests
