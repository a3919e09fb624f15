apiVersion: v1
kind: Pod
metadata:
  name: web-5d8-x
  labels: {app.kubernetes.io/name: web}
  ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: web, uid: 5d1c0f0e-0000-4000-8000-000000000001, controller: true}
spec:
  containers:
    - name: web-5d8-x
      image: registry.example.com/web-5d8-x:1.0
