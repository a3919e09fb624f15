apiVersion: v1
kind: Service
metadata:
  name: web
  resourceVersion: "7"
spec:
  loadBalancerClass: service.k8s.aws/nlb
  type: LoadBalancer
  selector: {app: web}
  ports: [{port: 80}]
