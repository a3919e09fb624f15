apiVersion: kubelet.config.k8s.io/v1beta1
kind: KubeletConfiguration
maxpods: 200
authorization:
  podsPerCore: 10
