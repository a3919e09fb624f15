apiVersion: kyverno.io/v1
kind: Policy
metadata:
  name: on-update
spec:
  rules:
    - name: older-form
      match: {resources: {kinds: [v1/Pod]}}
      mutate:
        patchStrategicMerge:
          spec:
            priorityClassName: batch
    - name: update-listed
      match: {any: [{resources: {kinds: [Pod]}}]}
      preconditions:
        all:
          - {key: "{{ request.operation || 'BACKGROUND' }}", operator: AnyIn, value: [CREATE, UPDATE]}
      mutate:
        patchStrategicMerge:
          spec:
            priorityClassName: batch
    - name: only-if-absent
      match: {any: [{resources: {kinds: [Pod]}}]}
      preconditions:
        any:
          - {key: "{{ request.object.spec.priorityClassName || '' }}", operator: Equals, value: ""}
      mutate:
        patchStrategicMerge:
          spec:
            priorityClassName: batch
    - name: partly-excluded
      match: {any: [{resources: {kinds: [Pod]}}]}
      exclude: {any: [{resources: {operations: [UPDATE], namespaces: [shop]}}]}
      mutate:
        patchStrategicMerge:
          spec:
            priorityClassName: batch
