apiVersion: v1
kind: ConfigMap
metadata:
  name: trust
  annotations:
    service.beta.openshift.io/inject-cabundle: "true"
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
      env:
        - name: SETTING
          valueFrom:
            configMapKeyRef: {name: trust, key: service-ca.crt}
