# Generated from the policies' declarations.
annotations:
  kubewarden/contextAwareResources: |
    - apiVersion: apps/v1
      kind: DaemonSet
    - apiVersion: apps/v1
      kind: Deployment
    - apiVersion: apps/v1
      kind: StatefulSet
    - apiVersion: autoscaling/v2
      kind: HorizontalPodAutoscaler
    - apiVersion: batch/v1
      kind: CronJob
    - apiVersion: batch/v1
      kind: Job
    - apiVersion: policy/v1
      kind: PodDisruptionBudget
    - apiVersion: v1
      kind: Service
  kubewarden/mutation: "false"
  kubewarden/resources: CronJob,DaemonSet,Deployment,HorizontalPodAutoscaler,Job,PodDisruptionBudget,ReplicaSet,ReplicationController,Service,StatefulSet
  kubewarden/rules: |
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
      - deployments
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
      - apps
      apiVersions:
      - v1
      operations:
      - CREATE
      - UPDATE
      resources:
      - statefulsets
    - apiGroups:
      - autoscaling
      apiVersions:
      - v2
      operations:
      - CREATE
      - UPDATE
      resources:
      - horizontalpodautoscalers
    - apiGroups:
      - batch
      apiVersions:
      - v1
      operations:
      - CREATE
      - UPDATE
      resources:
      - cronjobs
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
      - policy
      apiVersions:
      - v1
      operations:
      - CREATE
      - UPDATE
      resources:
      - poddisruptionbudgets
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
      - ""
      apiVersions:
      - v1
      operations:
      - CREATE
      - UPDATE
      resources:
      - services
containersImages:
- image: registry.example.com/everyday:v0.1.0
  name: policy
createdAt: 2026-12-25T00:00:00Z
description: The policies on workloads and what goes with them, behind one webhook
displayName: "Pitfall: everyday"
install: Use Pitfall's Helm chart, which adds the match conditions and RBAC that it needs.
keywords:
- pitfall
- reliability
- misconfiguration
license: Apache-2.0
name: everyday
provider:
  name: The Pitfall authors
version: 0.1.0
