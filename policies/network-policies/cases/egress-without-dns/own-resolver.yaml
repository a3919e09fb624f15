apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
  namespace: shop
spec:
  selector:
    matchLabels: {app: web}
  template:
    metadata:
      labels: {app: web}
    spec:
      dnsPolicy: None
      dnsConfig: {nameservers: [192.0.2.53]}
      containers:
        - name: web
          image: registry.example.com/web:1.0
