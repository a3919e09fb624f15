apiVersion: v1
kind: Namespace
metadata: {name: guard-system}
---
apiVersion: v1
kind: Service
metadata: {name: guard, namespace: guard-system}
spec:
  selector: {app: guard}
  ports: [{port: 443}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: guard, namespace: guard-system}
spec:
  selector:
    matchLabels: {app: guard}
  template:
    metadata:
      labels: {app: guard}
    spec:
      containers: [{name: server, image: registry.example.com/guard}]
---
apiVersion: v1
kind: Namespace
metadata: {name: mesh-system}
---
apiVersion: v1
kind: Service
metadata: {name: mesh, namespace: mesh-system}
spec:
  selector: {app: mesh}
  ports: [{port: 443}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: mesh, namespace: mesh-system}
spec:
  selector:
    matchLabels: {app: mesh}
  template:
    metadata:
      labels: {app: mesh}
    spec:
      containers: [{name: server, image: registry.example.com/mesh}]
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata:
  name: mesh
webhooks:
  - name: mesh.example.com
    admissionReviewVersions: [v1]
    sideEffects: None
    clientConfig:
      service: {namespace: mesh-system, name: mesh}
    rules:
      - {apiGroups: [""], apiVersions: [v1], operations: [CREATE], resources: [pods]}
    namespaceSelector:
      matchExpressions:
        - {key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, mesh-system]}
