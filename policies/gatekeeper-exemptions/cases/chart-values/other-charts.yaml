apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata:
  name: gatekeeper-constraints
  namespace: gatekeeper-system
spec:
  interval: 30m
  chart:
    spec:
      chart: gatekeeper-constraints
      sourceRef: {kind: HelmRepository, name: gatekeeper}
  values:
    exemptNamespaces: ["kube-*"]
