apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources: [settings.yaml]
patches:
  - target: {kind: ConfigMap, name: settings}
    patch: |
      - {op: replace, path: /data/mode, value: slow}
