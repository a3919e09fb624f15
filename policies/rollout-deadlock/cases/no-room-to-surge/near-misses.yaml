apiVersion: apps/v1
kind: Deployment
metadata: {name: spare-place}
spec:
  replicas: 1
  selector:
    matchLabels: {app: spare-place}
  template:
    metadata:
      labels: {app: spare-place}
    spec:
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
              - matchExpressions:
                  - key: topology.kubernetes.io/zone
                    operator: In
                    values: [zone-a, zone-b]
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            - topologyKey: topology.kubernetes.io/zone
              labelSelector:
                matchLabels: {app: spare-place}
      containers:
        - name: main
          image: registry.example.com/web:1.0
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: recreate}
spec:
  replicas: 2
  strategy: {type: Recreate}
  selector:
    matchLabels: {app: recreate}
  template:
    metadata:
      labels: {app: recreate}
    spec:
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
              - matchExpressions:
                  - key: topology.kubernetes.io/zone
                    operator: In
                    values: [zone-a, zone-b]
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            - topologyKey: topology.kubernetes.io/zone
              labelSelector:
                matchLabels: {app: recreate}
      containers:
        - name: main
          image: registry.example.com/web:1.0
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: no-surge}
spec:
  replicas: 2
  strategy:
    rollingUpdate: {maxSurge: 0}
  selector:
    matchLabels: {app: no-surge}
  template:
    metadata:
      labels: {app: no-surge}
    spec:
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
              - matchExpressions:
                  - key: topology.kubernetes.io/zone
                    operator: In
                    values: [zone-a, zone-b]
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            - topologyKey: topology.kubernetes.io/zone
              labelSelector:
                matchLabels: {app: no-surge}
      containers:
        - name: main
          image: registry.example.com/web:1.0
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: per-revision}
spec:
  replicas: 2
  selector:
    matchLabels: {app: per-revision}
  template:
    metadata:
      labels: {app: per-revision}
    spec:
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
              - matchExpressions:
                  - key: topology.kubernetes.io/zone
                    operator: In
                    values: [zone-a, zone-b]
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            - topologyKey: topology.kubernetes.io/zone
              labelSelector:
                matchLabels: {app: per-revision}
              matchLabelKeys: [pod-template-hash]
      containers:
        - name: main
          image: registry.example.com/web:1.0
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: other-namespace}
spec:
  replicas: 2
  selector:
    matchLabels: {app: other-namespace}
  template:
    metadata:
      labels: {app: other-namespace}
    spec:
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
              - matchExpressions:
                  - key: topology.kubernetes.io/zone
                    operator: In
                    values: [zone-a, zone-b]
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            - topologyKey: topology.kubernetes.io/zone
              labelSelector:
                matchLabels: {app: other-namespace}
              namespaces: [staging]
      containers:
        - name: main
          image: registry.example.com/web:1.0
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: idle}
spec:
  replicas: 0
  selector:
    matchLabels: {app: idle}
  template:
    metadata:
      labels: {app: idle}
    spec:
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
              - matchExpressions:
                  - key: topology.kubernetes.io/zone
                    operator: In
                    values: [zone-a, zone-b]
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            - topologyKey: topology.kubernetes.io/zone
              labelSelector:
                matchLabels: {app: idle}
      containers:
        - name: main
          image: registry.example.com/web:1.0
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: placeholder}
spec:
  replicas: ${REPLICAS}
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
                  - key: topology.kubernetes.io/zone
                    operator: In
                    values: [zone-a, zone-b]
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            - topologyKey: topology.kubernetes.io/zone
              labelSelector:
                matchLabels: {app: placeholder}
      containers:
        - name: main
          image: registry.example.com/web:1.0
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: scaled-down}
spec:
  replicas: 2
  selector:
    matchLabels: {app: scaled-down}
  template:
    metadata:
      labels: {app: scaled-down}
    spec:
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
              - matchExpressions:
                  - key: topology.kubernetes.io/zone
                    operator: In
                    values: [zone-a, zone-b]
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            - topologyKey: topology.kubernetes.io/zone
              labelSelector:
                matchLabels: {app: scaled-down}
      containers:
        - name: main
          image: registry.example.com/web:1.0
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {name: scaled-down}
spec:
  scaleTargetRef:
    apiVersion: apps/v1
    kind: Deployment
    name: scaled-down
  minReplicas: 1
  maxReplicas: 10
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: over-a-third}
spec:
  replicas: 3
  strategy:
    rollingUpdate: {maxUnavailable: 34%}
  selector:
    matchLabels: {app: over-a-third}
  template:
    metadata:
      labels: {app: over-a-third}
    spec:
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
              - matchExpressions:
                  - key: kubernetes.io/hostname
                    operator: In
                    values: [node-1, node-2, node-3]
      containers:
        - name: main
          image: registry.example.com/web:1.0
          ports:
            - {containerPort: 8080, hostPort: 443}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: preferred}
spec:
  selector:
    matchLabels: {app: preferred}
  template:
    metadata:
      labels: {app: preferred}
    spec:
      nodeSelector: {kubernetes.io/hostname: node-1}
      affinity:
        podAntiAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
            - weight: 100
              podAffinityTerm:
                topologyKey: kubernetes.io/hostname
                labelSelector:
                  matchLabels: {app: preferred}
      containers:
        - name: main
          image: registry.example.com/web:1.0
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: stateful}
spec:
  selector:
    matchLabels: {app: stateful}
  template:
    metadata:
      labels: {app: stateful}
    spec:
      nodeSelector: {kubernetes.io/hostname: node-1}
      containers:
        - name: main
          image: registry.example.com/web:1.0
          ports:
            - {containerPort: 8080, hostPort: 443}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: any-node}
spec:
  selector:
    matchLabels: {app: any-node}
  template:
    metadata:
      labels: {app: any-node}
    spec:
      containers:
        - name: main
          image: registry.example.com/web:1.0
          ports:
            - {containerPort: 8080, hostPort: 443}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: one-zone}
spec:
  selector:
    matchLabels: {app: one-zone}
  template:
    metadata:
      labels: {app: one-zone}
    spec:
      nodeSelector: {topology.kubernetes.io/zone: zone-a}
      containers:
        - name: main
          image: registry.example.com/web:1.0
          ports:
            - {containerPort: 8080, hostPort: 443}
---
# The scheduler never sees this pod.
apiVersion: apps/v1
kind: Deployment
metadata: {name: node-name}
spec:
  selector:
    matchLabels: {app: node-name}
  template:
    metadata:
      labels: {app: node-name}
    spec:
      nodeName: node-1
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            - topologyKey: kubernetes.io/hostname
              labelSelector:
                matchLabels: {app: node-name}
      containers:
        - name: main
          image: registry.example.com/web:1.0
