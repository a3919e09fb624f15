apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: agent
  namespace: shop
  resourceVersion: "7"
  labels: {addonmanager.kubernetes.io/mode: Reconcile}
rules:
  - {apiGroups: [extensions], resources: [ingresses], verbs: [get, list]}
