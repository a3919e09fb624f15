apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: Metal3MachineTemplate
metadata:
  name: workers
spec:
  template:
    spec:
      hostSelector:
        matchExpressions:
          - {key: rack, operator: oneOf, values: [a, b]}
