apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: agent
  namespace: shop
rules:
  - {apiGroups: [core], resources: [pods], verbs: [get, list]}
  - {apiGroups: [v1], resources: [services], verbs: [get, list]}
  - {apiGroups: [apps/v1], resources: [deployments], verbs: [get, list]}
  - {apiGroups: [""], resources: [configmaps, cronjobs, jobs], verbs: [get, list]}
  - {apiGroups: [networking], resources: ["*"], verbs: [get, list]}
  - {apiGroups: [autoscaling.k8s.io], resources: [horizontalpodautoscalers], verbs: [get, list]}
  - {apiGroups: [example.com/v1], resources: [widgets], verbs: [get, list]}
