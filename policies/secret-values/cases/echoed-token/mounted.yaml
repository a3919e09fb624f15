apiVersion: v1
kind: Secret
metadata:
  name: api
data:
  token: bm90LWEtcmVhbC10b2tlbgo=
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
spec:
  selector:
    matchLabels: {app: web}
  template:
    metadata:
      labels: {app: web}
    spec:
      containers:
        - name: web
          image: registry.example.com/web:1.4
          volumeMounts:
            - {name: api, mountPath: /etc/api}
      volumes:
        - name: api
          secret: {secretName: api}
