apiVersion: v1
kind: Namespace
metadata:
  name: calico-system
---
apiVersion: apps/v1
kind: DaemonSet
metadata:
  name: calico-node
  namespace: calico-system
spec:
  selector:
    matchLabels: {k8s-app: calico-node}
  template:
    metadata:
      labels: {k8s-app: calico-node}
    spec:
      containers: [{name: main, image: registry.example.com/calico-node}]
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: dashboard
  namespace: calico-system
spec:
  selector:
    matchLabels: {k8s-app: dashboard}
  template:
    metadata:
      labels: {k8s-app: dashboard}
    spec:
      containers: [{name: main, image: registry.example.com/dashboard}]
