apiVersion: v1
kind: Service
metadata:
  name: web
spec:
  loadBalancerClass: example.com/a
  type: LoadBalancer
  selector: {app: web}
  ports: [{port: 80}]
