apiVersion: apps/v1
kind: Deployment
metadata: {name: bytes}
spec:
  selector:
    matchLabels: {app: bytes}
  template:
    metadata:
      labels: {app: bytes}
    spec:
      containers:
        - name: main
          image: registry.example.com/web:1.0
          env:
            - {name: GOMEMLIMIT, value: "429916160"}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: disabled}
spec:
  selector:
    matchLabels: {app: disabled}
  template:
    metadata:
      labels: {app: disabled}
    spec:
      containers:
        - name: main
          image: registry.example.com/web:1.0
          env:
            - {name: GOMEMLIMIT, value: "off"}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: empty}
spec:
  selector:
    matchLabels: {app: empty}
  template:
    metadata:
      labels: {app: empty}
    spec:
      containers:
        - name: main
          image: registry.example.com/web:1.0
          env:
            - {name: GOMEMLIMIT, value: ""}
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
            - {name: GOMEMLIMIT, value: $(LIMIT)MiB}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: overridden}
spec:
  selector:
    matchLabels: {app: overridden}
  template:
    metadata:
      labels: {app: overridden}
    spec:
      containers:
        - name: main
          image: registry.example.com/web:1.0
          env:
            - {name: GOMEMLIMIT, value: 409Mi}
            - {name: GOMEMLIMIT, value: 409MiB}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: script}
spec:
  selector:
    matchLabels: {app: script}
  template:
    metadata:
      labels: {app: script}
    spec:
      containers:
        - name: main
          image: registry.example.com/web:1.0
          env:
            - {name: GOMEMLIMIT, value: 409Mi}
          command: [sh, -c, "GOMEMLIMIT=${GOMEMLIMIT}B exec web"]
