apiVersion: helm.cattle.io/v1
kind: HelmChart
metadata:
  name: policies
  namespace: kube-system
spec:
  chart: https://charts.example.com/rancher-gatekeeper-104.0.1.tgz
  valuesContent: |
    controllerManager:
      exempt-namespaces: [kube-system]
  set:
    controllerManager.exemptNamespacesPrefixes: "{cattle-}"
