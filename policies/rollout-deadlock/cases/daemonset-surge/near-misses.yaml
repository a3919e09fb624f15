apiVersion: apps/v1
kind: DaemonSet
metadata: {name: on-delete}
spec:
  updateStrategy: {type: OnDelete}
  selector:
    matchLabels: {app: on-delete}
  template:
    metadata:
      labels: {app: on-delete}
    spec:
      containers:
        - name: main
          image: registry.example.com/web:1.0
          ports:
            - {containerPort: 8080, hostPort: 9100}
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: init}
spec:
  updateStrategy:
    rollingUpdate: {maxSurge: 1, maxUnavailable: 0}
  selector:
    matchLabels: {app: init}
  template:
    metadata:
      labels: {app: init}
    spec:
      initContainers:
        - name: proxy
          image: registry.example.com/proxy:1.0
          ports:
            - {containerPort: 8080, hostPort: 9100}
      containers:
        - name: main
          image: registry.example.com/web:1.0
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: no-declared-port}
spec:
  updateStrategy:
    rollingUpdate: {maxSurge: 1, maxUnavailable: 0}
  selector:
    matchLabels: {app: no-declared-port}
  template:
    metadata:
      labels: {app: no-declared-port}
    spec:
      hostNetwork: true
      containers:
        - name: main
          image: registry.example.com/web:1.0
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: pod-network}
spec:
  updateStrategy:
    rollingUpdate: {maxSurge: 1, maxUnavailable: 0}
  selector:
    matchLabels: {app: pod-network}
  template:
    metadata:
      labels: {app: pod-network}
    spec:
      containers:
        - name: main
          image: registry.example.com/web:1.0
          ports:
            - {containerPort: 9100}
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: zero}
spec:
  updateStrategy:
    rollingUpdate: {maxSurge: 1, maxUnavailable: 0}
  selector:
    matchLabels: {app: zero}
  template:
    metadata:
      labels: {app: zero}
    spec:
      containers:
        - name: main
          image: registry.example.com/web:1.0
          ports:
            - {containerPort: 8080, hostPort: 0}
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: placeholder}
spec:
  updateStrategy:
    rollingUpdate: {maxSurge: 1, maxUnavailable: 0}
  selector:
    matchLabels: {app: placeholder}
  template:
    metadata:
      labels: {app: placeholder}
    spec:
      containers:
        - name: main
          image: registry.example.com/web:1.0
          ports:
            - {containerPort: 8080, hostPort: "${PORT}"}
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: avoids-others}
spec:
  updateStrategy:
    rollingUpdate: {maxSurge: 1, maxUnavailable: 0}
  selector:
    matchLabels: {app: avoids-others}
  template:
    metadata:
      labels: {app: avoids-others}
    spec:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            - topologyKey: kubernetes.io/hostname
              labelSelector:
                matchLabels: {app: db}
      containers:
        - name: main
          image: registry.example.com/web:1.0
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: per-revision}
spec:
  updateStrategy:
    rollingUpdate: {maxSurge: 1, maxUnavailable: 0}
  selector:
    matchLabels: {app: per-revision}
  template:
    metadata:
      labels: {app: per-revision}
    spec:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            - topologyKey: kubernetes.io/hostname
              labelSelector:
                matchLabels: {app: per-revision}
              matchLabelKeys: [controller-revision-hash]
      containers:
        - name: main
          image: registry.example.com/web:1.0
