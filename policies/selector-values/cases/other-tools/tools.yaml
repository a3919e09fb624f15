apiVersion: openslo/v1
kind: SLO
metadata:
  name: web
  labels:
    team: [identity, billing]
---
apiVersion: score.dev/v1b1
kind: Workload
metadata:
  name: web
  annotations:
    limits: {cpu: small, memory: large}
---
apiVersion: backstage.io/v1alpha1
kind: Component
metadata:
  name: web
  namespace: default
  labels:
    owner: group:default/shop
---
apiVersion: skaffold/v4beta6
kind: Config
metadata:
  name: web
  labels:
    built by: the shop team
