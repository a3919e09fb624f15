apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
kind: KubeadmConfigTemplate
metadata:
  name: workers
  namespace: clusters
spec:
  template:
    spec:
      joinConfiguration:
        nodeRegistration: {}
      files:
      - path: /etc/systemd/system/batch.slice
        content: |
          [Slice]
          # Delegate=yes
          Delegate=no
      - path: /etc/systemd/system/user@.service.d/delegate.conf
        content: |
          [Service]
          Delegate=cpu memory
