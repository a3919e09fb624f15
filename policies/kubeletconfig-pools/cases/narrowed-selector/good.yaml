apiVersion: machineconfiguration.openshift.io/v1
kind: KubeletConfig
metadata:
  name: limits
  annotations:
    machineconfiguration.openshift.io/mc-name-suffix: ""
  finalizers: [99-master-generated-kubelet, 99-worker-generated-kubelet]
spec:
  machineConfigPoolSelector:
    matchLabels:
      example.com/limits: ""
  kubeletConfig: {maxPods: 200}
status:
  conditions:
    - {type: Success, status: "True"}
