apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata:
  name: web
spec:
  chartRef: {kind: OCIRepository, name: web}
  values:
    controller:
      metrics: {enabled: true, port: 9090}
      nodeSelector: {kubernetes.io/os: null}
