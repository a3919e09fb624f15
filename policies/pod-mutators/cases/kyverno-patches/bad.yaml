apiVersion: kyverno.io/v1
kind: ClusterPolicy
metadata:
  name: defaults
spec:
  rules:
    - name: if-absent
      match: {any: [{resources: {kinds: [Pod]}}]}
      mutate:
        patchStrategicMerge:
          spec:
            +(automountServiceAccountToken): false
            containers:
              - (name): "*"
                resources: {requests: {+(cpu): 100m}}
    - name: replace-tolerations
      match: {any: [{resources: {kinds: [Pod]}}]}
      mutate:
        patchStrategicMerge:
          spec:
            tolerations: [{key: pool, operator: Exists}]
    - name: add-inside-anchor
      match: {any: [{resources: {kinds: [Pod]}}]}
      mutate:
        patchStrategicMerge:
          spec:
            volumes:
              - <(emptyDir): {+(sizeLimit): 1Gi}
    - name: each-container
      match: {any: [{resources: {kinds: [Pod]}}]}
      mutate:
        foreach:
          - list: request.object.spec.containers
            patchesJson6902: |-
              - op: add
                path: /spec/containers/{{ elementIndex }}/env/-
                value: {name: POD, value: {{ request.object.metadata.name }} }
    - name: existing-pods
      match: {any: [{resources: {kinds: [ConfigMap]}}]}
      mutate:
        targets: [{apiVersion: v1, kind: Pod}]
        patchStrategicMerge:
          spec:
            priorityClassName: batch
