apiVersion: machineconfiguration.openshift.io/v1
kind: KubeletConfig
metadata:
  name: tuning
spec:
  machineConfigPoolSelector:
    matchLabels:
      pools.operator.machineconfiguration.openshift.io/worker: ""
  logLevel: 11
  kubeletConfig:
    clusterDNS: [10.0.0.10]
    clusterdomain: cluster.local
    featureGates: {NodeSwap: true}
    staticPodPath: /etc/pods
