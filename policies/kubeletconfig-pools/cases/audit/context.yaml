apiVersion: machineconfiguration.openshift.io/v1
kind: MachineConfigPool
metadata:
  name: worker
  resourceVersion: "40"
  labels:
    pools.operator.machineconfiguration.openshift.io/worker: ""
    example.com/limits: ""
spec:
  machineConfigSelector:
    matchExpressions:
      - {key: machineconfiguration.openshift.io/role, operator: In, values: [worker]}
status:
  configuration:
    source:
      - name: 00-worker
      - name: 99-worker-generated-kubelet-1
---
apiVersion: machineconfiguration.openshift.io/v1
kind: KubeletConfig
metadata:
  name: limits
  annotations:
    machineconfiguration.openshift.io/mc-name-suffix: "1"
spec:
  machineConfigPoolSelector:
    matchLabels:
      example.com/limits: ""
  kubeletConfig: {maxPods: 180}
status:
  conditions:
    - {type: Success, status: "True"}
