# One application as a cluster stores it, with the metadata that no field mask removes.
apiVersion: v1
kind: List
items:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: &metadata
      name: APP
      namespace: TEAM
      uid: 5d1c0f0e-7a52-4c0b-9d3e-2f6b8a41c7e9
      resourceVersion: "48151623"
      generation: 7
      creationTimestamp: "2026-01-01T00:00:00Z"
      labels: &labels
        app.kubernetes.io/name: APP
        app.kubernetes.io/instance: TEAM
        app.kubernetes.io/version: 1.4.0
        app.kubernetes.io/managed-by: Helm
      annotations:
        meta.helm.sh/release-name: APP
        meta.helm.sh/release-namespace: TEAM
    spec:
      replicas: 3
      selector:
        matchLabels: &selected
          app.kubernetes.io/name: APP
          app.kubernetes.io/instance: TEAM
      template:
        metadata: {labels: *labels}
        spec:
          containers:
            - name: APP
              image: registry.example.com/APP:1.4.0
              ports:
                - {name: http, containerPort: 8080, protocol: TCP}
                - {name: metrics, containerPort: 9090, protocol: TCP}
              readinessProbe:
                httpGet: {path: /ready, port: http}
  - apiVersion: v1
    kind: Service
    metadata: *metadata
    spec:
      type: ClusterIP
      clusterIP: 192.0.2.10
      selector: *selected
      ports: [{name: http, port: 80, targetPort: http, protocol: TCP}]
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: *metadata
    spec:
      minAvailable: 2
      selector: {matchLabels: *selected}
  - apiVersion: autoscaling/v2
    kind: HorizontalPodAutoscaler
    metadata: *metadata
    spec:
      scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: APP}
      minReplicas: 3
      maxReplicas: 10
