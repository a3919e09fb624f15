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
    postInstall:
      labelNamespace:
        extraNamespaces: [kube-system, gatekeeper-system]
