apiVersion: machineconfiguration.openshift.io/v1
kind: KubeletConfig
metadata:
  name: node-label
spec:
  machineConfigPoolSelector:
    matchLabels:
      node-role.kubernetes.io/worker: ""
  kubeletConfig: {maxPods: 180}
---
apiVersion: machineconfiguration.openshift.io/v1
kind: KubeletConfig
metadata:
  name: misspelt
spec:
  machineConfigPoolSelector:
    matchLabels:
      pools.operator.machineconfiguration.openshift.io/workers: ""
  kubeletConfig: {maxPods: 180}
---
apiVersion: machineconfiguration.openshift.io/v1
kind: ContainerRuntimeConfig
metadata:
  name: absent-pool
spec:
  machineConfigPoolSelector:
    matchLabels:
      pools.operator.machineconfiguration.openshift.io/infra: ""
  containerRuntimeConfig: {pidsLimit: 4096}
