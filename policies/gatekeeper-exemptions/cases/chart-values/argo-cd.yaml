apiVersion: argoproj.io/v1alpha1
kind: Application
metadata:
  name: policies
  namespace: argocd
spec:
  project: default
  destination: {name: in-cluster, namespace: gatekeeper-system}
  sources:
    - repoURL: https://charts.example.com
      chart: gatekeeper
      helm:
        values: |
          controllerManager:
            exemptNamespace: [kube-system]
        parameters:
          - {name: "controllerManager.exemptNamespaceSuffix[0]", value: -infra}
    - repoURL: https://git.example.com/platform
      path: addons/gatekeeper
      helm:
        valuesObject:
          exemptNamespaces: [read-by-the-wrapping-chart]
          gatekeeper:
            controllerManager:
              exemptnamespaces: [kube-system]
