apiVersion: machineconfiguration.openshift.io/v1
kind: MachineConfigPool
metadata:
  name: worker
  labels:
    pools.operator.machineconfiguration.openshift.io/worker: ""
    example.com/limits: ""
spec:
  maxUnavailable: 2
---
apiVersion: machineconfiguration.openshift.io/v1
kind: KubeletConfig
metadata:
  name: limits
spec:
  machineConfigPoolSelector:
    matchLabels:
      example.com/limits: ""
  kubeletConfig: {maxPods: 180}
