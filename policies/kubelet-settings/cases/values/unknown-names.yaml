apiVersion: machineconfiguration.openshift.io/v1
kind: KubeletConfig
metadata:
  name: tuning
spec:
  machineConfigPoolSelector:
    matchLabels:
      pools.operator.machineconfiguration.openshift.io/worker: ""
  kubeletConfig:
    cpuManagerPolicy: Static
    memoryManagerPolicy: static
    topologyManagerPolicy: single-numa
    topologyManagerScope: node
    hairpinMode: hairpin
    containerLogMaxSize: 50MB
    reservedSystemCPUs: 0, 1
    allowedUnsafeSysctls: [net.core.somaxconn, vm.max_map_count, kernel.*]
