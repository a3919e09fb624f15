apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: backups.example.com
spec:
  versions:
    - schema:
        openAPIV3Schema:
          properties:
            matchLabels: {nullable: true}
---
apiVersion: example.com/v1
kind: Promise
metadata:
  name: backups
  managedFields:
    - fieldsV1: {matchLabels: {a: true}}
spec:
  parameters:
    type: object
    properties:
      matchLabels: {nullable: true}
  labels: true
  limits: {labels: 30}
  annotations: {osd: {scrape: true}}
status:
  selector:
    matchLabels: {ready: true}
---
apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata:
  name: web
spec:
  values:
    serviceMonitor:
      namespaceSelector: [web]
      selector:
        matchLabels: {scrape: true}
---
apiVersion: kyverno.io/v1
kind: ClusterPolicy
metadata:
  name: require-owner
spec:
  rules:
    - match:
        resources:
          selector:
            matchLabels: {"example.com/*": "?*"}
      validate:
        pattern:
          metadata:
            labels: {replicas: 3}
---
apiVersion: cilium.io/v2
kind: CiliumNetworkPolicy
metadata:
  name: dns
spec:
  labels:
    - {key: team, value: net}
  endpointSelector:
    matchLabels:
      k8s:io.kubernetes.pod.namespace: kube-system
---
apiVersion: argoproj.io/v1alpha1
kind: ApplicationSet
metadata:
  name: apps
spec:
  generators:
    - selector:
        matchLabels:
          server: https://kubernetes.default.svc
---
apiVersion: piraeus.io/v1
kind: LinstorNodeConnection
metadata:
  name: zones
spec:
  selector:
    - matchLabels:
        - {key: topology.kubernetes.io/zone, op: NotSame}
---
apiVersion: constraints.gatekeeper.sh/v1beta1
kind: K8sRequiredLabels
metadata:
  name: owner
spec:
  parameters:
    matchLabels: {required: true}
