apiVersion: machineconfiguration.openshift.io/v1
kind: KubeletConfig
metadata:
  name: tuning
spec:
  machineConfigPoolSelector:
    matchLabels:
      pools.operator.machineconfiguration.openshift.io/worker: ""
  kubeletConfig:
    podPidsLimit: 0
    kubeAPIQPS: 0
    maxPods: 0
    rotateCertificates: false
    serverTLSBootstrap: false
    enableSystemLogQuery: false
    staticPodPath: ""
