apiVersion: machineconfiguration.openshift.io/v1
kind: KubeletConfig
metadata:
  name: platform-kubelet
spec:
  kubeletConfig:
    evictionSoft: {memory.available: 500Mi}
