version: 1
policy: apply-conflicts
about: >-
  A chart appended the user's variables to its own, and server-side apply refused the Deployment.
checks:
  - input: bad.yaml
    apply: server
    verdict: warn
    codes: [duplicate-env]
    controlPlane:
      - refused: duplicate entries for key
  - input: good.yaml
    apply: server
    verdict: pass
    nearMiss: [duplicate-env]
    controlPlane:
      - objects: {kind: Deployment, name: web, count: 1}
  - input: cron-job.yaml
    verdict: warn
    codes: [duplicate-env]
  # Flux refuses even the deliberate one.
  - input: flux
    files: {verdict: warn}
    codes: [duplicate-env]
  - input: two-containers.yaml
    verdict: pass
    nearMiss: [duplicate-env]
  - input: env-from.yaml
    verdict: pass
    nearMiss: [duplicate-env]
  - input: extended.yaml
    verdict: pass
    nearMiss: [duplicate-env]
  - input: pod.yaml
    verdict: pass
    nearMiss: [duplicate-env]
  - input: operated.yaml
    verdict: pass
    nearMiss: [duplicate-env]
