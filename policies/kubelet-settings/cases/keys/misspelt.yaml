apiVersion: machineconfiguration.openshift.io/v1
kind: KubeletConfig
metadata:
  name: tuning
spec:
  machineConfigPoolSelector:
    matchLabels:
      pools.operator.machineconfiguration.openshift.io/worker: ""
  kubeletConfig:
    maxPod: 200
    pidsLimit: 8192
    image-gc-high-threshold: 90
    authentication:
      webhook:
        cacheTL: 1m
    colour: blue
