apiVersion: v1
kind: Namespace
metadata:
  name: kube-system
---
apiVersion: v1
kind: Namespace
metadata:
  name: kube-node-lease
---
apiVersion: v1
kind: Namespace
metadata:
  name: policy-system
---
apiVersion: v1
kind: Service
metadata:
  name: policy-server-default
  namespace: policy-system
spec:
  selector: {app: policy-server-default}
  ports: [{port: 443}]
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: policy-server-default
  namespace: policy-system
spec:
  selector:
    matchLabels: {app: policy-server-default}
  template:
    metadata:
      labels: {app: policy-server-default}
    spec:
      containers: [{name: server, image: registry.example.com/policy-server-default}]
