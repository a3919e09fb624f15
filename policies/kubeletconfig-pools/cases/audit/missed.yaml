apiVersion: machineconfiguration.openshift.io/v1
kind: MachineConfigPool
metadata:
  name: master
  resourceVersion: "40"
  labels:
    pools.operator.machineconfiguration.openshift.io/master: ""
    example.com/limits: ""
spec:
  machineConfigSelector:
    matchExpressions:
      - {key: machineconfiguration.openshift.io/role, operator: In, values: [master]}
status:
  configuration:
    source:
      - name: 00-master
      - name: 98-master-generated-kubelet
      - name: 99-master-generated-registries
