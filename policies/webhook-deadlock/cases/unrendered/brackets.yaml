apiVersion: v1
kind: Namespace
metadata:
  name: guard-system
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
      serviceAccountName: guard
      containers: [{name: guard, image: registry.example.com/guard:1}]
---
apiVersion: admissionregistration.k8s.io/v1
kind: MutatingWebhookConfiguration
metadata:
  name: guard
webhooks:
  - name: guard.example.com
    admissionReviewVersions: [v1]
    sideEffects: None
    clientConfig:
      service: {namespace: guard-system, name: guard}
    rules:
      - {apiGroups: [""], apiVersions: [v1], operations: [CREATE], resources: [pods]}
    namespaceSelector:
      matchExpressions:
        - {key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system]}
    matchConditions:
      - name: not-myself
        expression: "((request.namespace != 'shop'))"
