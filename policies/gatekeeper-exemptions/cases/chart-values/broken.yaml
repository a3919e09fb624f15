apiVersion: helm.cattle.io/v1
kind: HelmChart
metadata:
  name: policies
  namespace: kube-system
spec:
  chart: gatekeeper
  valuesContent: "controllerManager: [unclosed"
