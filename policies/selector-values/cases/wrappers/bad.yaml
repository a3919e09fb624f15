apiVersion: template.openshift.io/v1
kind: Template
metadata:
  name: fleet
objects:
  - apiVersion: hive.openshift.io/v1
    kind: SelectorSyncSet
    metadata:
      name: more-pods
    spec:
      resources:
        - apiVersion: machineconfiguration.openshift.io/v1
          kind: KubeletConfig
          metadata:
            name: more-pods
          spec:
            machineConfigPoolSelector:
              matchLabels:
                example.com/more-pods: yes
---
apiVersion: work.open-cluster-management.io/v1
kind: ManifestWork
metadata:
  name: web
  namespace: edge
spec:
  workload:
    manifests:
      - apiVersion: v1
        kind: Service
        metadata:
          name: web
        spec:
          selector:
            version: 2
      - apiVersion: policy/v1
        kind: PodDisruptionBudget
        metadata:
          name: web
        spec:
          selector:
            matchExpressions:
              - {key: app, operator: in, values: [web]}
