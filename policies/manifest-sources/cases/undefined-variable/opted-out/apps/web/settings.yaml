apiVersion: v1
kind: ConfigMap
metadata:
  name: web
  annotations: {kustomize.toolkit.fluxcd.io/substitute: disabled}
data: {host: '${HOME}'}
