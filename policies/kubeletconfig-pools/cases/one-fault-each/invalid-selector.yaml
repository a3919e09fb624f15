apiVersion: machineconfiguration.openshift.io/v1
kind: KubeletConfig
metadata:
  name: density
spec:
  machineConfigPoolSelector:
    matchExpressions:
      - {key: pools.operator.machineconfiguration.openshift.io/worker, operator: exists}
  kubeletConfig:
    maxPods: 180
