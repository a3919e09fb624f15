apiVersion: machineconfiguration.openshift.io/v1
kind: KubeletConfig
metadata:
  name: generated
  annotations:
    machineconfiguration.openshift.io/mc-name-suffix: "1"
spec:
  machineConfigPoolSelector:
    matchLabels:
      pools.operator.machineconfiguration.openshift.io/worker: ""
  kubeletConfig:
    apiVersion: kubelet.config.k8s.io/v1beta1
    kind: KubeletConfiguration
    syncFrequency: 0s
    memorySwap: {}
    logging: {verbosity: 0, options: {json: {infoBufferSize: "0"}}}
status:
  conditions:
    - {type: Success, status: "True"}
