apiVersion: v1
kind: Secret
metadata:
  name: board-login
stringData: {password: example}
---
apiVersion: v1
kind: Pod
metadata:
  name: board
spec:
  containers:
    - name: web
      image: registry.example.com/web:1.0
      envFrom:
        - secretRef: {name: board-license}
      volumeMounts:
        - {name: config, mountPath: /etc/web}
  volumes:
    - name: config
      secret: {secretName: board-login}
