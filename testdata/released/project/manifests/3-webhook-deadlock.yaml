# No pod may be created unless this webhook answers, and that includes the webhook's own pods.
# All is well until a restore or an outage takes them down together.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata:
  name: image-guard
webhooks:
  - name: pods.image-guard.example.com
    admissionReviewVersions: [v1]
    sideEffects: None
    failurePolicy: Fail
    clientConfig:
      service: {namespace: image-guard, name: webhook}
    rules:
      - apiGroups: [""]
        apiVersions: [v1]
        operations: [CREATE]
        resources: [pods]
    namespaceSelector:
      matchExpressions:
        - {key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system]}
---
apiVersion: v1
kind: Namespace
metadata:
  name: image-guard
---
apiVersion: v1
kind: Service
metadata:
  namespace: image-guard
  name: webhook
spec:
  selector: {app: image-guard}
  ports:
    - {port: 443, targetPort: 8443}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  namespace: image-guard
  name: webhook
spec:
  replicas: 2
  selector:
    matchLabels: {app: image-guard}
  template:
    metadata:
      labels: {app: image-guard}
    spec:
      containers:
        - name: webhook
          image: registry.example.com/image-guard:1.4.2
