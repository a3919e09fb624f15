# The policies on workloads and what goes with them, behind one webhook.
# Generated from the policies' declarations.
apiVersion: constraints.gatekeeper.sh/v1beta1
kind: PitfallEveryday
metadata:
  labels:
    app.kubernetes.io/name: pitfall
    app.kubernetes.io/version: 0.1.0
  name: pitfall-everyday-denials
spec:
  enforcementAction: deny
  match:
    excludedNamespaces:
    - kube-system
    - pitfall
    kinds:
    - apiGroups:
      - ""
      kinds:
      - ReplicationController
      - Service
    - apiGroups:
      - apps
      kinds:
      - DaemonSet
      - Deployment
      - ReplicaSet
      - StatefulSet
    - apiGroups:
      - autoscaling
      kinds:
      - HorizontalPodAutoscaler
    - apiGroups:
      - batch
      kinds:
      - CronJob
      - Job
    - apiGroups:
      - policy
      kinds:
      - PodDisruptionBudget
  parameters:
    onProviderFailure: warn
    report: denials
    settings:
      lookups: true
      warnOnly: true
---
apiVersion: constraints.gatekeeper.sh/v1beta1
kind: PitfallEveryday
metadata:
  labels:
    app.kubernetes.io/name: pitfall
    app.kubernetes.io/version: 0.1.0
  name: pitfall-everyday-warnings
spec:
  enforcementAction: warn
  match:
    excludedNamespaces:
    - kube-system
    - pitfall
    kinds:
    - apiGroups:
      - ""
      kinds:
      - ReplicationController
      - Service
    - apiGroups:
      - apps
      kinds:
      - DaemonSet
      - Deployment
      - ReplicaSet
      - StatefulSet
    - apiGroups:
      - autoscaling
      kinds:
      - HorizontalPodAutoscaler
    - apiGroups:
      - batch
      kinds:
      - CronJob
      - Job
    - apiGroups:
      - policy
      kinds:
      - PodDisruptionBudget
  parameters:
    report: warnings
    settings:
      lookups: true
      warnOnly: true
