apiVersion: machineconfiguration.openshift.io/v1
kind: KubeletConfig
metadata:
  name: limits
  annotations:
    machineconfiguration.openshift.io/mc-name-suffix: ""
  finalizers: [99-worker-generated-kubelet]
spec:
  machineConfigPoolSelector:
    matchLabels:
      aro.openshift.io/limits: ""
  kubeletConfig: {maxPods: 180}
status:
  conditions:
    - {type: Success, status: "True"}
