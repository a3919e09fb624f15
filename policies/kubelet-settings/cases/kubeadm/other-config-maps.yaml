apiVersion: v1
kind: ConfigMap
metadata:
  name: kubelet-config
  namespace: tenant
data:
  kubelet: |
    apiVersion: kubelet.config.k8s.io/v1beta1
    kind: KubeletConfiguration
    containerLogMaxFiles: 1
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: kubelet-config-draft
  namespace: kube-system
data:
  kubelet: |
    apiVersion: kubelet.config.k8s.io/v1beta1
    kind: KubeletConfiguration
    containerLogMaxFiles: 1
