apiVersion: v1
kind: Pod
metadata:
  name: web
spec:
  containers:
    - name: web
      image: registry.example.com/web:1.0
      env:
        - name: SETTING
          valueFrom:
            secretKeyRef: {name: db, key: postgresql-password}
  initContainers:
    - name: keygen
      image: registry.example.com/keygen:1.0
      args: [--secret=db]
