apiVersion: kyverno.io/v1
kind: ClusterPolicy
metadata:
  name: defaults
spec:
  rules:
    - name: mark
      mutate:
        patchStrategicMerge:
          metadata:
            labels:
              (canary): true
              +(managed): true
    - name: isolate
      generate:
        data:
          spec:
            podSelector:
              matchLabels:
                isolated: true
