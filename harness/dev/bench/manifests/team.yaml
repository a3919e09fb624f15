# What each team has once. The webhook is served by the team's first app.
apiVersion: v1
kind: Namespace
metadata:
  name: TEAM
  labels:
    example.com/owner: TEAM
    pod-security.kubernetes.io/enforce: restricted
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata:
  name: TEAM
webhooks:
  - name: TEAM.example.com
    admissionReviewVersions: [v1]
    sideEffects: None
    clientConfig:
      service:
        name: app-0
        namespace: TEAM
    rules:
      - apiGroups: [GROUP]
        apiVersions: [v1]
        operations: [CREATE, UPDATE]
        resources: [RESOURCE]
    namespaceSelector:
      matchExpressions:
        - key: kubernetes.io/metadata.name
          operator: NotIn
          values: [kube-system, kube-node-lease, TEAM]
---
apiVersion: monitoring.coreos.com/v1
kind: ServiceMonitor
metadata:
  name: apps
  namespace: TEAM
spec:
  selector:
    matchLabels:
      example.com/scrape: SCRAPE
  endpoints:
    - port: metrics
      interval: 30s
---
apiVersion: machineconfiguration.openshift.io/v1
kind: MachineConfig
metadata:
  name: 60-TEAM
  labels:
    machineconfiguration.openshift.io/role: worker
spec:
  config:
    ignition:
      version: 3.2.0
    systemd:
      units:
        - name: TEAM.slice
          contents: |
            [Slice]
            MemoryHigh=8G
