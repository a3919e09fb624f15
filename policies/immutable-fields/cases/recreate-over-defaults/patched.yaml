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
  strategy: {type: Recreate}
  selector:
    matchLabels: {app: web}
  template:
    metadata:
      labels: {app: web}
    spec:
      containers:
        - name: web
          image: registry.example.com/web:1.0
