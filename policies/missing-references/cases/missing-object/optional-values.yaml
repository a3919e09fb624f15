apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata:
  name: vault
  namespace: storage
spec:
  chart:
    spec:
      chart: vault
      sourceRef: {kind: HelmRepository, name: vault-charts, namespace: flux-system}
  valuesFrom: [{kind: ConfigMap, name: vault-values, optional: true}]
