apiVersion: machineconfiguration.openshift.io/v1
kind: KubeletConfig
metadata:
  name: density
spec:
  machineConfigPoolSelector:
    matchLabels:
      pools.operator.machineconfiguration.openshift.io/worker: ""
  kubeletConfig: {maxPods: 180}
---
apiVersion: machineconfiguration.openshift.io/v1
kind: ContainerRuntimeConfig
metadata:
  name: every-pool
spec:
  machineConfigPoolSelector:
    matchExpressions:
      - {key: example.com/exempt, operator: DoesNotExist}
  containerRuntimeConfig: {pidsLimit: 4096}
