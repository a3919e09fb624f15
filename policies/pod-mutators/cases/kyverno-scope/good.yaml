apiVersion: kyverno.io/v1
kind: ClusterPolicy
metadata:
  name: not-on-update
spec:
  rules:
    - name: create
      match: {any: [{resources: {kinds: [Pod], operations: [CREATE]}}]}
      mutate:
        patchStrategicMerge:
          spec:
            priorityClassName: batch
    - name: create-in-all
      match: {all: [{resources: {kinds: [Pod]}}, {resources: {operations: [CREATE]}}]}
      mutate:
        patchStrategicMerge:
          spec:
            priorityClassName: batch
    - name: precondition
      match: {any: [{resources: {kinds: [Pod]}}]}
      preconditions:
        all:
          - {key: "{{ request.operation || 'BACKGROUND' }}", operator: Equals, value: CREATE}
      mutate:
        patchStrategicMerge:
          spec:
            priorityClassName: batch
    - name: older-precondition
      match: {any: [{resources: {kinds: [Pod]}}]}
      preconditions:
        - {key: "{{request.operation}}", operator: NotEquals, value: UPDATE}
      mutate:
        patchStrategicMerge:
          spec:
            priorityClassName: batch
    - name: excluded
      match: {any: [{resources: {kinds: [Pod]}}]}
      exclude: {any: [{resources: {operations: [UPDATE]}}]}
      mutate:
        patchStrategicMerge:
          spec:
            priorityClassName: batch
    - name: other-kinds
      match: {any: [{resources: {kinds: [Pod/binding, PodTemplate, example.com/v1/Pod]}}]}
      mutate:
        patchStrategicMerge:
          spec:
            priorityClassName: batch
