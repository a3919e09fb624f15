apiVersion: apps/v1
kind: Deployment
metadata:
  name: dns
  namespace: kube-system
spec:
  selector:
    matchLabels: {app: dns}
  template:
    metadata:
      labels: {app: dns, inject: "true"}
    spec:
      containers: [{name: server, image: registry.example.com/dns}]
