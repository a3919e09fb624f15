apiVersion: machineconfiguration.openshift.io/v1
kind: KubeletConfig
metadata:
  name: everything
spec:
  machineConfigPoolSelector:
    matchLabels: {}
  kubeletConfig: {maxPods: 180}
---
apiVersion: machineconfiguration.openshift.io/v1
kind: KubeletConfig
metadata:
  name: no-match-labels
spec:
  machineConfigPoolSelector:
    pools.operator.machineconfiguration.openshift.io/worker: ""
  kubeletConfig: {maxPods: 180}
---
apiVersion: machineconfiguration.openshift.io/v1
kind: ContainerRuntimeConfig
metadata:
  name: no-value
spec:
  machineConfigPoolSelector:
    matchLabels:
      pools.operator.machineconfiguration.openshift.io/worker:
  containerRuntimeConfig: {pidsLimit: 4096}
