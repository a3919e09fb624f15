apiVersion: v1
kind: Node
metadata:
  name: node-4
  labels:
    kubernetes.io/hostname: node-4
    topology.kubernetes.io/zone: zone-d
spec:
  taints:
    - key: node-role.kubernetes.io/control-plane
      effect: NoSchedule
