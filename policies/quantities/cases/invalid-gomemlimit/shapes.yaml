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
          env:
            - {name: GOMEMLIMIT, value: 1.5GiB}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: decimal}
spec:
  selector:
    matchLabels: {app: decimal}
  template:
    metadata:
      labels: {app: decimal}
    spec:
      containers:
        - name: main
          image: registry.example.com/web:1.0
          env:
            - {name: GOMEMLIMIT, value: 500MB}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: float}
spec:
  selector:
    matchLabels: {app: float}
  template:
    metadata:
      labels: {app: float}
    spec:
      containers:
        - name: main
          image: registry.example.com/web:1.0
          env:
            - {name: GOMEMLIMIT, value: "1.073741824e+09"}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: reference}
spec:
  selector:
    matchLabels: {app: reference}
  template:
    metadata:
      labels: {app: reference}
    spec:
      containers:
        - name: main
          image: registry.example.com/web:1.0
          env:
            - {name: GOMEMLIMIT, value: $(LIMIT)Mi}
