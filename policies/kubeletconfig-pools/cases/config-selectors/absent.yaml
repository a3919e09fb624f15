apiVersion: machineconfiguration.openshift.io/v1
kind: KubeletConfig
metadata:
  name: density
spec:
  kubeletConfig: {maxPods: 180}
---
apiVersion: machineconfiguration.openshift.io/v1
kind: KubeletConfig
metadata:
  name: indented
spec:
  kubeletConfig:
    maxPods: 180
    machineConfigPoolSelector:
      matchLabels: {pools.operator.machineconfiguration.openshift.io/worker: ""}
