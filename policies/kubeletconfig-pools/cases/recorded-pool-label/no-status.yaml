apiVersion: machineconfiguration.openshift.io/v1
kind: KubeletConfig
metadata:
  name: limits
spec:
  machineConfigPoolSelector:
    matchLabels:
      aro.openshift.io/limits: ""
  kubeletConfig: {maxPods: 180}
