apiVersion: v1
kind: Namespace
metadata:
  name: kube-system
---
apiVersion: v1
kind: Namespace
metadata:
  name: guard-system
---
apiVersion: v1
kind: Service
metadata:
  name: guard
  namespace: guard-system
spec:
  selector: {app: guard}
  ports: [{port: 443}]
