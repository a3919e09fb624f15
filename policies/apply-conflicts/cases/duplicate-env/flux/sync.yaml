apiVersion: kustomize.toolkit.fluxcd.io/v1
kind: Kustomization
metadata:
  name: shop
spec:
  path: ./deployed
  sourceRef: {kind: GitRepository, name: flux-system}
