apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources: [settings.yaml]
patches:
  - target: {version: v1beta1, kind: ConfigMap, name: web-settings}
    patch: |
      - {op: replace, path: /data/mode, value: slow}
