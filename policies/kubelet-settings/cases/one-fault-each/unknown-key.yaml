apiVersion: machineconfiguration.openshift.io/v1
kind: KubeletConfig
metadata:
  name: tuning
spec:
  machineConfigPoolSelector:
    matchLabels:
      pools.operator.machineconfiguration.openshift.io/worker: ""
  kubeletConfig:
    maxPod: 180
    topologyManagerPolicy: best-effort
    containerLogMaxSize: 50Mi
    kubeReserved: {memory: 500Mi}
    evictionMinimumReclaim: {nodefs.inodesFree: 5%}
    authentication:
      webhook: {cacheTTL: 1m}
