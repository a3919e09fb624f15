apiVersion: apps/v1
kind: Deployment
metadata: {name: qualified}
spec:
  selector:
    matchLabels: {app: qualified}
  template:
    metadata:
      labels: {app: qualified}
      finalizers: [example.com/cleanup, orphan]
    spec:
      containers:
        - name: main
          image: registry.example.com/web:1.0
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: placeholder}
spec:
  selector:
    matchLabels: {app: placeholder}
  template:
    metadata:
      labels: {app: placeholder}
      finalizers: ["${FINALIZER}"]
    spec:
      containers:
        - name: main
          image: registry.example.com/web:1.0
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: web}
spec:
  volumeClaimTemplates:
    - metadata:
        name: data
        annotations: {Example.com/Backup: any text at all}
      spec:
        accessModes: [ReadWriteOnce]
        resources:
          requests: {storage: 1Gi}
  selector:
    matchLabels: {app: web}
  template:
    metadata:
      labels: {app: web}
    spec:
      containers:
        - name: main
          image: registry.example.com/web:1.0
