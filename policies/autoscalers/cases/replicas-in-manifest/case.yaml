version: 1
policy: autoscalers
about: >-
  Every apply puts the replica count of the manifest back, below what the autoscaler chose.
with: [autoscaler.yaml]
checks:
  - input: bad.yaml
    old: old.yaml
    apply: server
    codes: [replicas-in-manifest]
    files: {verdict: warn}
    controlPlane:
      - refused: 'with subresource "scale"'
  - input: good.yaml
    old: old-without.yaml
    apply: server
    verdict: pass
    audit: {verdict: pass}
    nearMiss: [replicas-in-manifest]
    controlPlane:
      - field: {object: Deployment/web, path: spec.replicas, equals: 4}
  - input: reset.yaml
    old: scaled.yaml
    verdict: warn
    codes: [replicas-in-manifest]
    files: {verdict: pass}
    audit: {verdict: warn}
  - input: forced.yaml
    old: scaled.yaml
    verdict: warn
    codes: [replicas-in-manifest]
    files: {verdict: pass}
  - input: scaled.yaml
    old: scaled.yaml
    failLookups: [HorizontalPodAutoscaler]
    verdict: pass
  - input: autoscaler.yaml
    with: []
    context: [scaled.yaml]
    codes: [replicas-in-manifest]
    files: {verdict: warn}
  - input: argo
    with: []
    files: {verdict: pass}
    nearMiss: [replicas-in-manifest]
