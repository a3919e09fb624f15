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
      memory.available: 500Mi
      nodefs.available: 10%
      nodefs.inodesFree: 5%
      imagefs.available: 15%
      pid.available: 0.5%
    evictionSoft:
      memory.available: 100Mi
      nodefs.available: 0%
      imagefs.available: 100%
    evictionSoftGracePeriod:
      memory.available: "0"
      pid.available: 1m30s
    evictionMinimumReclaim:
      memory.available: 0Mi
      nodefs.available: 5%
