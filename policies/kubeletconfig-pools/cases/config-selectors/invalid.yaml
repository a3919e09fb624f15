apiVersion: machineconfiguration.openshift.io/v1
kind: KubeletConfig
metadata:
  name: lower-case
spec:
  machineConfigPoolSelector:
    matchExpressions:
      - {key: tier, operator: in, values: [dense]}
  kubeletConfig: {maxPods: 180}
---
apiVersion: machineconfiguration.openshift.io/v1
kind: KubeletConfig
metadata:
  name: no-values
spec:
  machineConfigPoolSelector:
    matchExpressions:
      - {key: tier, operator: In}
  kubeletConfig: {maxPods: 180}
---
apiVersion: machineconfiguration.openshift.io/v1
kind: KubeletConfig
metadata:
  name: quoted-twice
spec:
  machineConfigPoolSelector:
    matchLabels: {dense: '"true"'}
  kubeletConfig: {maxPods: 180}
---
apiVersion: machineconfiguration.openshift.io/v1
kind: ContainerRuntimeConfig
metadata:
  name: spare-value
spec:
  machineConfigPoolSelector:
    matchExpressions:
      - {key: pools.operator.machineconfiguration.openshift.io/worker, operator: Exists, values: [""]}
  containerRuntimeConfig: {pidsLimit: 4096}
