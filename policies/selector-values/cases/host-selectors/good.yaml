apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: Metal3MachineTemplate
metadata:
  name: workers
spec:
  template:
    spec:
      hostSelector:
        matchExpressions:
          - {key: rack, operator: in, values: [a, b]}
          - {key: disk, operator: "==", values: [ssd]}
          - {key: cores, operator: gt, values: ["16"]}
          - {key: retired, operator: "!", values: []}
          - {key: room, operator: NotIn, values: [lab]}
