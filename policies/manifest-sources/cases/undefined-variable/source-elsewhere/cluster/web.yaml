apiVersion: kustomize.toolkit.fluxcd.io/v1
kind: Kustomization
metadata:
  name: web
  namespace: flux-system
spec:
  path: ./apps/web
  sourceRef: {kind: GitRepository, name: fleet}
  postBuild:
    substitute: {CLUSTER: east}
    substituteFrom:
      - {kind: Secret, name: vault}
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: settings
  namespace: flux-system
data: {DOMAIN: example.com}
