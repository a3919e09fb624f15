apiVersion: apps/v1
kind: Deployment
metadata: {name: no-limit}
spec:
  selector:
    matchLabels: {app: no-limit}
  template:
    metadata:
      labels: {app: no-limit}
    spec:
      containers:
        - name: main
          image: registry.example.com/web:1.0
          resources:
            limits: {memory: 0}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: smallest}
spec:
  selector:
    matchLabels: {app: smallest}
  template:
    metadata:
      labels: {app: smallest}
    spec:
      containers:
        - name: main
          image: registry.example.com/web:1.0
          resources:
            limits: {memory: 1Mi}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: fraction}
spec:
  selector:
    matchLabels: {app: fraction}
  template:
    metadata:
      labels: {app: fraction}
    spec:
      containers:
        - name: main
          image: registry.example.com/web:1.0
          resources:
            limits: {memory: 0.1Gi}
---
# This is how 0.1Gi is stored.
apiVersion: apps/v1
kind: Deployment
metadata: {name: stored-fraction}
spec:
  selector:
    matchLabels: {app: stored-fraction}
  template:
    metadata:
      labels: {app: stored-fraction}
    spec:
      containers:
        - name: main
          image: registry.example.com/web:1.0
          resources:
            limits: {memory: 107374182400m}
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
      containers:
        - name: main
          image: registry.example.com/web:1.0
          resources:
            limits: {memory: "${MEMORY}"}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: placeholders}
spec:
  selector:
    matchLabels: {app: placeholders}
  template:
    metadata:
      labels: {app: placeholders}
    spec:
      containers:
        - name: main
          image: registry.example.com/web:1.0
          resources: ${RESOURCES}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: owned
  ownerReferences:
    - apiVersion: apps/v1
      kind: Deployment
      name: web
      controller: true
spec:
  selector:
    matchLabels: {app: owned}
  template:
    metadata:
      labels: {app: owned}
    spec:
      containers:
        - name: main
          image: registry.example.com/web:1.0
          resources:
            limits: {memory: 400m}
