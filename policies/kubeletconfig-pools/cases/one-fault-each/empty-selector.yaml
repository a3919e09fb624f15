apiVersion: machineconfiguration.openshift.io/v1
kind: KubeletConfig
metadata:
  name: density
spec:
  machineConfigPoolSelector:
    matchLabels: {}
  kubeletConfig:
    maxPods: 180
