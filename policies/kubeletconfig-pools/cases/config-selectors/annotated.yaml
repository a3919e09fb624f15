apiVersion: machineconfiguration.openshift.io/v1
kind: KubeletConfig
metadata:
  name: density
  annotations: {example.com/seen: "true"}
spec:
  kubeletConfig: {maxPods: 180}
