apiVersion: v1
kind: ConfigMap
metadata:
  name: root-ca.crt
data: {mode: fast}
---
apiVersion: v1
kind: Pod
metadata:
  name: web
spec:
  containers:
    - name: web
      image: registry.example.com/web:1.0
      volumeMounts:
        - {name: config, mountPath: /etc/web}
  volumes:
    - name: config
      configMap: {name: kube-root-ca.crt}
