# The selector reads a pool's own labels, not those of its nodes. The config is accepted, and
# reaches no node.
apiVersion: machineconfiguration.openshift.io/v1
kind: KubeletConfig
metadata:
  name: more-pods
spec:
  machineConfigPoolSelector:
    matchLabels:
      node-role.kubernetes.io/batch: ""
  kubeletConfig:
    maxPods: 400
---
apiVersion: machineconfiguration.openshift.io/v1
kind: MachineConfigPool
metadata:
  name: batch
  labels:
    pools.operator.machineconfiguration.openshift.io/batch: ""
    example.com/reserved: "true"
spec:
  machineConfigSelector:
    matchExpressions:
      - {key: machineconfiguration.openshift.io/role, operator: In, values: [worker, batch]}
  nodeSelector:
    matchLabels:
      node-role.kubernetes.io/batch: ""
