apiVersion: kubelet.config.k8s.io/v1beta1
kind: KubeletConfiguration
metadata:
  name: tuning
maxPods: null
featureGates:
  $patch: replace
