apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources: [settings.yaml]
patches:
  - {path: large.yaml, target: {kind: ConfigMap, name: queue-east}}
  - {path: large.yaml, target: {kind: ConfigMap, name: queue-west}}
