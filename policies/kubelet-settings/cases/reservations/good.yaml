apiVersion: machineconfiguration.openshift.io/v1
kind: KubeletConfig
metadata:
  name: tuning
spec:
  machineConfigPoolSelector:
    matchLabels:
      pools.operator.machineconfiguration.openshift.io/worker: ""
  kubeletConfig:
    kubeReserved: {cpu: "0", memory: 1Gi, ephemeral-storage: 1G, pid: "1000"}
    kubeReservedCgroup: /kube.slice
    enforceNodeAllocatable: [pods, kube-reserved]
