apiVersion: v1
kind: Pod
metadata:
  name: shop
spec:
  containers:
    - name: web
      image: registry.example.com/web:1.0
      volumeMounts:
        - {name: config, mountPath: /etc/web}
  volumes:
    - name: config
      secret: {secretName: web-tls}
