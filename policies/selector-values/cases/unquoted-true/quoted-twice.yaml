apiVersion: machineconfiguration.openshift.io/v1
kind: KubeletConfig
metadata:
  name: more-pods
spec:
  machineConfigPoolSelector:
    matchLabels:
      example.com/more-pods: '"true"'
  kubeletConfig:
    maxPods: 250
