apiVersion: source.toolkit.fluxcd.io/v1
kind: HelmRepository
metadata:
  name: vault-charts
  namespace: flux-system
spec: {url: "https://charts.example.com"}
