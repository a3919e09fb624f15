apiVersion: machineconfiguration.openshift.io/v1
kind: KubeletConfig
metadata:
  name: masters
  annotations:
    machineconfiguration.openshift.io/mc-name-suffix: ""
  finalizers: [99-master-generated-kubelet]
spec:
  machineConfigPoolSelector:
    matchLabels:
      pools.operator.machineconfiguration.openshift.io/master: ""
  kubeletConfig: {podPidsLimit: 8192}
status:
  conditions:
    - {type: Success, status: "True"}
