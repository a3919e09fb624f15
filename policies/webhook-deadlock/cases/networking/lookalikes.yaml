apiVersion: v1
kind: Namespace
metadata:
  name: shop
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: canal
  namespace: shop
spec:
  selector:
    matchLabels: {app: canal}
  template:
    metadata:
      labels: {app: canal}
    spec:
      containers: [{name: main, image: registry.example.com/canal}]
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: public-zone
  namespace: shop
spec:
  selector:
    matchLabels: {app.kubernetes.io/name: coredns}
  template:
    metadata:
      labels: {app.kubernetes.io/name: coredns}
    spec:
      containers: [{name: main, image: registry.example.com/public-zone}]
