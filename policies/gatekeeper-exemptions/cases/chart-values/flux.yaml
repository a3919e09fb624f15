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
    exemptNamespaces: [kube-system]
    controllermanager:
      exemptNamespaces: [kube-system]
    controllerManager:
      exemptNamespacePrefix: [cattle-]
      excludedNamespaces: [istio-system]
    validatingWebhookExemptNamespaceLabels:
      tier: [system]
    postInstall:
      labelNamespace:
        extraNamespace: [kube-system]
