# Generated from the policies' declarations.
annotations:
  kubewarden/mutation: "false"
  kubewarden/resources: CronJob,DaemonSet,Deployment,Job,ReplicaSet,ReplicationController,StatefulSet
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
      - ""
      apiVersions:
      - v1
      operations:
      - CREATE
      - UPDATE
      resources:
      - replicationcontrollers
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
