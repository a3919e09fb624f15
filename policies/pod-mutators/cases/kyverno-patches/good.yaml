apiVersion: kyverno.io/v1
kind: ClusterPolicy
metadata:
  name: harmless
spec:
  rules:
    - name: label-by-spec
      match: {any: [{resources: {kinds: [Pod]}}]}
      mutate:
        patchStrategicMerge:
          metadata: {labels: {+(has-scratch): "true"}}
          spec:
            volumes:
              - <(emptyDir): {}
    - name: mirror-images
      match: {any: [{resources: {kinds: [Pod]}}]}
      mutate:
        foreach:
          - list: request.object.spec.containers
            patchStrategicMerge:
              spec:
                containers:
                  - name: "{{ element.name }}"
                    image: "registry.example.com/{{ element.image }}"
    - name: append-toleration
      match: {any: [{resources: {kinds: [Pod]}}]}
      mutate:
        patchesJson6902: |-
          - {op: add, path: /spec/tolerations/-, value: {key: pool, operator: Exists}}
    - name: first-toleration
      match: {any: [{resources: {kinds: [Pod]}}]}
      mutate:
        patchStrategicMerge:
          spec:
            +(tolerations): [{key: pool, operator: Exists}]
    - name: lift-gates
      match: {any: [{resources: {kinds: [Pod]}}]}
      mutate:
        patchesJson6902: |-
          - {op: remove, path: /spec/schedulingGates}
    - name: other-target
      match: {any: [{resources: {kinds: [Pod]}}]}
      mutate:
        targets: [{apiVersion: v1, kind: Service}]
        patchStrategicMerge:
          spec:
            type: ClusterIP
