apiVersion: machineconfiguration.openshift.io/v1
kind: KubeletConfig
metadata:
  name: tuning
spec:
  machineConfigPoolSelector:
    matchLabels:
      pools.operator.machineconfiguration.openshift.io/worker: ""
  kubeletConfig:
    evictionHard:
      memory.available: 500MB
      nodefs.available: 101%
      nodefs.inodesfree: 5%
      imagefs.available: <15%
      pid.available: "0"
    evictionSoftGracePeriod:
      memory.available: "30"
      nodefs.available: 1d
      imagefs.available: -1s
    evictionMinimumReclaim:
      memory.available: 0%
      nodefs.available: -1Gi
