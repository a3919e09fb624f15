apiVersion: machineconfiguration.openshift.io/v1
kind: KubeletConfig
metadata:
  name: on-purpose
spec:
  machineConfigPoolSelector:
    matchLabels:
      example.com/reserved: true
  kubeletConfig:
    systemReserved:
      memory: 2Gi
