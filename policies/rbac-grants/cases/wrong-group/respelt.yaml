apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: agent
  namespace: shop
rules:
  - {apiGroups: [""], resources: [pods, services, configmaps], verbs: [get, list]}
  - {apiGroups: [apps], resources: [deployments], verbs: [get, list]}
  - {apiGroups: [batch], resources: [cronjobs, jobs], verbs: [get, list]}
  - {apiGroups: [networking.k8s.io], resources: ["*"], verbs: [get, list]}
  - {apiGroups: [autoscaling], resources: [horizontalpodautoscalers], verbs: [get, list]}
  - {apiGroups: [example.com], resources: [widgets], verbs: [get, list]}
