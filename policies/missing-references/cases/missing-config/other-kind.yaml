apiVersion: v1
kind: Pod
metadata:
  name: api
spec:
  containers:
    - name: web
      image: registry.example.com/web:1.0
      envFrom:
        - secretRef: {name: web}
