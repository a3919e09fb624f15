apiVersion: machineconfiguration.openshift.io/v1
kind: MachineConfigPool
metadata:
  name: worker
  labels:
    pools.operator.machineconfiguration.openshift.io/worker: ""
    example.com/limits: ""
spec:
  machineConfigSelector:
    matchLabels:
      machineconfiguration.openshift.io/role: worker
  nodeSelector:
    matchLabels:
      node-role.kubernetes.io/worker: ""
---
apiVersion: machineconfiguration.openshift.io/v1
kind: MachineConfigPool
metadata:
  name: master
  labels:
    pools.operator.machineconfiguration.openshift.io/master: ""
    example.com/limits: ""
spec:
  machineConfigSelector:
    matchLabels:
      machineconfiguration.openshift.io/role: master
  nodeSelector:
    matchLabels:
      node-role.kubernetes.io/master: ""
---
apiVersion: machineconfiguration.openshift.io/v1
kind: KubeletConfig
metadata:
  name: limits
spec:
  machineConfigPoolSelector:
    matchLabels:
      example.com/limits: ""
    matchExpressions:
    - key: example.com/limits
      operator: Exists
  kubeletConfig:
    evictionHard:
      imagefs.available: 15%
      memory.available: 400Mi
      nodefs.available: 10%
      nodefs.inodesFree: 5%
    systemReserved:
      memory: 1500Mi
status:
  conditions:
  - type: Success
    status: "True"
