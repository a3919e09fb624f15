apiVersion: v1
kind: Pod
metadata:
  name: web
spec:
  containers:
    - name: web
      image: registry.example.com/web:1.0
      volumeMounts:
        - {name: config, mountPath: /etc/web/app.yaml, subPath: app.yaml}
  volumes:
    - name: config
      configMap: {name: web, optional: true}
