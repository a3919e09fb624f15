apiVersion: apps/v1
kind: Deployment
metadata: {name: open-term}
spec:
  replicas: 2
  selector:
    matchLabels: {app: open-term}
  template:
    metadata:
      labels: {app: open-term}
    spec:
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
              - matchExpressions:
                  - key: kubernetes.io/hostname
                    operator: In
                    values: [node-1]
              - matchExpressions:
                  - {key: edge, operator: Exists}
      containers:
        - name: main
          image: registry.example.com/web:1.0
          ports:
            - {containerPort: 8080, hostPort: 443}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: placeholder}
spec:
  replicas: 2
  selector:
    matchLabels: {app: placeholder}
  template:
    metadata:
      labels: {app: placeholder}
    spec:
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
              - matchExpressions:
                  - key: kubernetes.io/hostname
                    operator: In
                    values: ["${NODES}"]
      containers:
        - name: main
          image: registry.example.com/web:1.0
          ports:
            - {containerPort: 8080, hostPort: 443}
---
apiVersion: batch/v1
kind: Job
metadata: {name: batch}
spec:
  parallelism: 2
  template:
    metadata:
      labels: {app: batch}
    spec:
      restartPolicy: Never
      nodeSelector: {kubernetes.io/hostname: node-1}
      containers:
        - name: main
          image: registry.example.com/web:1.0
          ports:
            - {containerPort: 8080, hostPort: 443}
