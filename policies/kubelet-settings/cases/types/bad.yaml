apiVersion: machineconfiguration.openshift.io/v1
kind: KubeletConfig
metadata:
  name: tuning
spec:
  machineConfigPoolSelector:
    matchLabels:
      pools.operator.machineconfiguration.openshift.io/worker: ""
  kubeletConfig:
    maxPods: "250"
    serializeImagePulls: "false"
    imageMinimumGCAge: 1d
    syncFrequency: 60
    maxOpenFiles: 1.5
    eventBurst: 3000000000
    allowedUnsafeSysctls: net.core.somaxconn
    evictionHard: memory.available<500Mi
