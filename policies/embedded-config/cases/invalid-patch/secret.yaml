apiVersion: kustomize.toolkit.fluxcd.io/v1
kind: Kustomization
metadata:
  name: web
  namespace: flux-system
spec:
  path: ./apps/web
  sourceRef: {kind: GitRepository, name: fleet}
  patches:
    - target: {kind: Secret}
      patch: |
        - op: add
          path: /data/mode
        value: c2FtcGxl
