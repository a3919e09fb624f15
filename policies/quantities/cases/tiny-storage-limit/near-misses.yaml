apiVersion: apps/v1
kind: Deployment
metadata: {name: socket}
spec:
  selector:
    matchLabels: {app: socket}
  template:
    metadata:
      labels: {app: socket}
    spec:
      volumes:
        - name: cache
          emptyDir: {sizeLimit: 64Ki}
      containers:
        - name: main
          image: registry.example.com/web:1.0
          volumeMounts:
            - {name: cache, mountPath: /cache}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: unlimited}
spec:
  selector:
    matchLabels: {app: unlimited}
  template:
    metadata:
      labels: {app: unlimited}
    spec:
      volumes:
        - name: cache
          emptyDir: {sizeLimit: "0"}
      containers:
        - name: main
          image: registry.example.com/web:1.0
          volumeMounts:
            - {name: cache, mountPath: /cache}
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
    spec:
      volumes:
        - name: cache
          emptyDir: {sizeLimit: "${SIZE}"}
      containers:
        - name: main
          image: registry.example.com/web:1.0
          volumeMounts:
            - {name: cache, mountPath: /cache}
