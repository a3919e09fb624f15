apiVersion: v1
kind: Service
metadata:
  name: web
spec:
  selector: {statefulset.kubernetes.io/pod-name: web-0}
  ports:
    - {port: 80, targetPort: http}
