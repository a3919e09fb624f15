apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources: [settings.yaml]
patches:
  - target: {kind: ConfigMap}
    patch: |
      - op: replace
        path: /data/colour
      value: green
