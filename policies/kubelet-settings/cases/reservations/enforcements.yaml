apiVersion: kubelet.config.k8s.io/v1beta1
kind: KubeletConfiguration
systemReservedCgroup: /system.slice
enforceNodeAllocatable: [pod, pods, pods, none, system-reserved, system-reserved-compressible]
