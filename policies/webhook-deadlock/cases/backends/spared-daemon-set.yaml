apiVersion: apps/v1
kind: DaemonSet
metadata:
  name: guard-local
  namespace: guard-system
spec:
  selector:
    matchLabels: {app: guard}
  template:
    metadata:
      labels: {app: guard, guard.example.com/skip: "true"}
    spec:
      containers: [{name: server, image: registry.example.com/guard}]
