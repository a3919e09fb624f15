apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
  resourceVersion: "7"
  managedFields:
    - manager: kustomize-controller
      operation: Apply
      fieldsV1: {"f:spec": {"f:selector": {}}}
spec:
  selector:
    matchLabels: {app: web, team: shop}
  template:
    metadata:
      labels: {app: web, team: shop}
    spec:
      containers:
        - name: web
          image: registry.example.com/web:1.0
