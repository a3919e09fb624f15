apiVersion: kubelet.config.k8s.io/v1beta1
kind: KubeletConfiguration
memoryManagerPolicy: BestEffort
topologyManagerPolicy: single-numa-node
topologyManagerScope: pod
hairpinMode: hairpin-veth
containerLogMaxSize: 50M
reservedSystemCPUs: 0-1,8
allowedUnsafeSysctls: [net.*, kernel.msg*, kernel.sem, fs/mqueue/msg_max]
