# Pods that a kubelet or scheduler can never start.
# Generated from the policies' declarations.
apiVersion: constraints.gatekeeper.sh/v1beta1
kind: PitfallPodStartup
metadata:
  labels:
    app.kubernetes.io/name: pitfall
    app.kubernetes.io/version: 0.1.0
  name: pitfall-pod-startup-denials
spec:
  enforcementAction: deny
  match:
    excludedNamespaces:
    - pitfall
    kinds:
    - apiGroups:
      - ""
      kinds:
      - ReplicationController
    - apiGroups:
      - apps
      kinds:
      - DaemonSet
      - Deployment
      - ReplicaSet
      - StatefulSet
    - apiGroups:
      - batch
      kinds:
      - CronJob
      - Job
  parameters:
    onProviderFailure: warn
    report: denials
    settings:
      warnOnly: false
---
apiVersion: constraints.gatekeeper.sh/v1beta1
kind: PitfallPodStartup
metadata:
  labels:
    app.kubernetes.io/name: pitfall
    app.kubernetes.io/version: 0.1.0
  name: pitfall-pod-startup-warnings
spec:
  enforcementAction: warn
  match:
    excludedNamespaces:
    - pitfall
    kinds:
    - apiGroups:
      - ""
      kinds:
      - ReplicationController
    - apiGroups:
      - apps
      kinds:
      - DaemonSet
      - Deployment
      - ReplicaSet
      - StatefulSet
    - apiGroups:
      - batch
      kinds:
      - CronJob
      - Job
  parameters:
    report: warnings
    settings:
      warnOnly: false
