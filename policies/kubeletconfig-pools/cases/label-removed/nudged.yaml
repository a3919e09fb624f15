apiVersion: machineconfiguration.openshift.io/v1
kind: KubeletConfig
metadata:
  name: limits
spec:
  machineConfigPoolSelector:
    matchLabels:
      example.com/limits: ""
    matchExpressions:
      - {key: example.com/limits, operator: Exists}
  kubeletConfig: {maxPods: 180}
