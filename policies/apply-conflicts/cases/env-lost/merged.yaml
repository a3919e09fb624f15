apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
  annotations:
    kubectl.kubernetes.io/last-applied-configuration: >-
      {"apiVersion": "apps/v1", "kind": "Deployment", "metadata": {"name": "web"}, "spec":
      {"selector": {"matchLabels": {"app": "web"}}, "template": {"metadata": {"labels": {"app":
      "web"}}, "spec": {"containers": [{"name": "web", "image": "registry.example.com/web:1.0",
      "env": [{"name": "REGION", "value": "eu"}, {"name": "LOG_LEVEL", "value": "debug"}]}]}}}}
spec:
  selector:
    matchLabels: {app: web}
  template:
    metadata:
      labels: {app: web}
    spec:
      containers:
        - name: web
          image: registry.example.com/web:1.0
          env:
            - {name: REGION, value: eu}
