apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources: [settings.yaml]
patches:
  - {path: large.yaml, target: {kind: CronJob, name: backup}}
