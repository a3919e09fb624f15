apiVersion: machineconfiguration.openshift.io/v1
kind: KubeletConfig
metadata:
  name: density
spec:
  machineConfigPoolSelector:
    matchLabels:
      node-role.kubernetes.io/worker: ""
  kubeletConfig: {maxPods: 180}
