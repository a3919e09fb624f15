apiVersion: machineconfiguration.openshift.io/v1
kind: MachineConfigPool
metadata:
  name: worker
  labels:
    pools.operator.machineconfiguration.openshift.io/worker: ""
    example.com/limits: ""
spec:
  machineConfigSelector:
    matchExpressions:
      - {key: machineconfiguration.openshift.io/role, operator: In, values: [worker]}
---
apiVersion: machineconfiguration.openshift.io/v1
kind: ContainerRuntimeConfig
metadata:
  name: pids
  annotations:
    machineconfiguration.openshift.io/mc-name-suffix: ""
  finalizers: [99-worker-generated-containerruntime]
spec:
  machineConfigPoolSelector:
    matchLabels:
      example.com/limits: ""
  containerRuntimeConfig: {pidsLimit: 4096}
status:
  conditions:
    - {type: Success, status: "True"}
