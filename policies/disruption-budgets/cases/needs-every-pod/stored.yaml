apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: web
spec:
  minAvailable: 1
  selector:
    matchLabels: {app: web}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
spec:
  replicas: 1
  selector:
    matchLabels: {app: web}
  template:
    metadata:
      labels: {app: web}
    spec:
      containers:
        - name: web
          image: registry.example.com/web:1.0
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: web-5d8
  ownerReferences:
    - {apiVersion: apps/v1, kind: Deployment, name: web, uid: 5d1c0f0e-0000-4000-8000-000000000001, controller: true}
spec:
  replicas: 1
  selector:
    matchLabels: {app: web}
  template:
    metadata:
      labels: {app: web}
    spec:
      containers:
        - name: web-5d8
          image: registry.example.com/web-5d8:1.0
---
apiVersion: v1
kind: Pod
metadata:
  name: web-5d8-x
  labels: {app: web}
  ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: web, uid: 5d1c0f0e-0000-4000-8000-000000000001, controller: true}
spec:
  containers:
    - name: web-5d8-x
      image: registry.example.com/web-5d8-x:1.0
