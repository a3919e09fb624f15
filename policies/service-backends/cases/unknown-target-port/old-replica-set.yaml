apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: web-5d8
  ownerReferences:
    - {apiVersion: apps/v1, kind: Deployment, name: web, uid: 5d1c0f0e-0000-4000-8000-000000000001, controller: true}
spec:
  replicas: 0
  selector:
    matchLabels: {app: web}
  template:
    metadata:
      labels: {app: web}
    spec:
      containers:
        - name: web-5d8
          image: registry.example.com/web-5d8:1.0
          ports: [{name: web, containerPort: 8080}]
