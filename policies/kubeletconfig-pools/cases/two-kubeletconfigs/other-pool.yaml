apiVersion: machineconfiguration.openshift.io/v1
kind: KubeletConfig
metadata:
  name: second
spec:
  machineConfigPoolSelector:
    matchLabels:
      pools.operator.machineconfiguration.openshift.io/master: ""
  kubeletConfig: {podPidsLimit: 8192}
