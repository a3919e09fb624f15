apiVersion: v1
kind: Pod
metadata:
  name: web
spec:
  containers:
    - name: web
      image: registry.example.com/web:1.0
  volumes:
    - name: config
      secret: {secretName: db, items: [{key: other, path: other}]}
