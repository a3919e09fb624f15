apiVersion: machineconfiguration.openshift.io/v1
kind: KubeletConfig
metadata:
  name: more-pods
  deletionTimestamp: "2026-01-01T00:00:00Z"
spec:
  machineConfigPoolSelector:
    matchLabels:
      example.com/more-pods: true
  kubeletConfig:
    maxPods: 250
