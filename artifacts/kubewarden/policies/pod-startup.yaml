# Pods that a kubelet or scheduler can never start.
# Generated from the policies' declarations.
apiVersion: policies.kubewarden.io/v1
kind: ClusterAdmissionPolicy
metadata:
  annotations:
    io.kubewarden.policy.category: Resource validation
    io.kubewarden.policy.description: Pods that a kubelet or scheduler can never start
  labels:
    app.kubernetes.io/name: pitfall
    app.kubernetes.io/version: 0.1.0
  name: pitfall-pod-startup
spec:
  backgroundAudit: true
  failurePolicy: Ignore
  matchConditions:
  - expression: has(object.spec) && (request.operation == 'CREATE' || !has(oldObject.spec) || object.spec != oldObject.spec)
    name: spec-is-new
  - expression: "!has(object.metadata.ownerReferences) || !object.metadata.ownerReferences.exists(owner, has(owner.controller) && owner.controller)"
    name: has-no-controller
  matchPolicy: Equivalent
  mode: protect
  module: registry://registry.example.com/pod-startup:v0.1.0
  mutating: false
  policyServer: default
  rules:
  - apiGroups:
    - apps
    apiVersions:
    - v1
    operations:
    - CREATE
    - UPDATE
    resources:
    - deployments
  - apiGroups:
    - apps
    apiVersions:
    - v1
    operations:
    - CREATE
    - UPDATE
    resources:
    - statefulsets
  - apiGroups:
    - apps
    apiVersions:
    - v1
    operations:
    - CREATE
    - UPDATE
    resources:
    - daemonsets
  - apiGroups:
    - apps
    apiVersions:
    - v1
    operations:
    - CREATE
    - UPDATE
    resources:
    - replicasets
  - apiGroups:
    - ""
    apiVersions:
    - v1
    operations:
    - CREATE
    - UPDATE
    resources:
    - replicationcontrollers
  - apiGroups:
    - batch
    apiVersions:
    - v1
    operations:
    - CREATE
    - UPDATE
    resources:
    - jobs
  - apiGroups:
    - batch
    apiVersions:
    - v1
    operations:
    - CREATE
    - UPDATE
    resources:
    - cronjobs
  settings:
    warnOnly: false
  sideEffects: None
  timeoutEvalSeconds: 3
  timeoutSeconds: 3
