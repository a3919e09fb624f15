apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata:
  name: gatekeeper
  namespace: gatekeeper-system
spec:
  interval: 30m
  chart:
    spec:
      chart: gatekeeper
      sourceRef: {kind: HelmRepository, name: gatekeeper}
  values:
    createNamespace: true
    controllerManager:
      exemptNamespaces: [kube-system]
      exemptNamespacePrefixes: [cattle-]
      exemptNamespaceSuffixes: [-infra]
      extraRules: []
    mutatingWebhookExemptNamespacesLabels:
      tier: [system]
    validatingWebhookExemptNamespacesLabels: {}
    validatingWebhookFailurePolicy: Ignore
---
apiVersion: argoproj.io/v1alpha1
kind: Application
metadata:
  name: policies
  namespace: argocd
spec:
  project: default
  destination: {name: in-cluster, namespace: gatekeeper-system}
  source:
    repoURL: https://charts.example.com
    chart: gatekeeper
    helm:
      parameters:
        - {name: controllerManager.exemptNamespaces, value: "{kube-system,istio-system}"}
---
apiVersion: helm.cattle.io/v1
kind: HelmChart
metadata:
  name: policies
  namespace: kube-system
spec:
  chart: oci://registry.example.com/charts/gatekeeper
