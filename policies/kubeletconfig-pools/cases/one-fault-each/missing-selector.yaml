apiVersion: machineconfiguration.openshift.io/v1
kind: KubeletConfig
metadata:
  name: density
spec:
  kubeletConfig:
    maxPods: 180
