version: 1
policy: immutable-fields
about: >-
  A release gave its migration Job a new image under the old name, and the upgrade was refused.
checks:
  - input: bad.yaml
    old: old.yaml
    files: {verdict: deny}
    codes: [job-changed]
    controlPlane:
      - refused: field is immutable
  - input: good.yaml
    old: old.yaml
    files: {verdict: pass}
    nearMiss: [job-changed]
    controlPlane:
      - objects: {kind: Job, name: migrate-v2, count: 1}
  - input: completions.yaml
    old: old.yaml
    files: {verdict: deny}
    codes: [job-changed]
    controlPlane:
      - refused: field is immutable
  - input: old.yaml
    old: one-completion.yaml
    files: {verdict: deny}
    codes: [job-changed]
    controlPlane:
      - refused: field is immutable
  - input: env.yaml
    old: old.yaml
    files: {verdict: deny}
    codes: [job-changed]
    controlPlane:
      - refused: field is immutable
  - input: old.yaml
    old: env.yaml
    files: {verdict: deny}
    codes: [job-changed]
    controlPlane:
      - refused: field is immutable
  - input: env-reordered.yaml
    old: env.yaml
    files: {verdict: deny}
    codes: [job-changed]
    controlPlane:
      - refused: field is immutable
  - input: script.yaml
    old: script-old.yaml
    files: {verdict: deny}
    codes: [job-changed]
    controlPlane:
      - refused: field is immutable
  - input: indexed.yaml
    old: old.yaml
    files: {verdict: deny}
    codes: [job-changed]
    controlPlane:
      - refused: field is immutable
  - input: per-index.yaml
    old: indexed.yaml
    files: {verdict: deny}
    codes: [job-changed]
    controlPlane:
      - refused: field is immutable
  - input: success-policy.yaml
    old: indexed.yaml
    files: {verdict: deny}
    codes: [job-changed]
    controlPlane:
      - refused: field is immutable
  - input: failure-policy.yaml
    old: old.yaml
    files: {verdict: deny}
    codes: [job-changed]
    controlPlane:
      - refused: field is immutable
  - input: managed-by.yaml
    old: old.yaml
    files: {verdict: deny}
    codes: [job-changed]
    controlPlane:
      - refused: field is immutable
  - input: suspended-image.yaml
    old: suspended.yaml
    files: {verdict: deny}
    codes: [job-changed]
    controlPlane:
      - refused: field is immutable
  - input: backoff-limit.yaml
    old: old.yaml
    files: {verdict: pass}
    nearMiss: [job-changed]
    controlPlane:
      - field: {object: Job/migrate, path: spec.backoffLimit, equals: 2}
  - input: defaults.yaml
    old: old.yaml
    files: {verdict: pass}
    nearMiss: [job-changed]
    controlPlane:
      - objects: {kind: Job, name: migrate, count: 1}
  - input: one-completion.yaml
    old: old.yaml
    files: {verdict: pass}
    nearMiss: [job-changed]
    controlPlane:
      - objects: {kind: Job, name: migrate, count: 1}
  - input: old.yaml
    old: defaults.yaml
    files: {verdict: pass}
    nearMiss: [job-changed]
    controlPlane:
      - objects: {kind: Job, name: migrate, count: 1}
  - input: indexed-more.yaml
    old: indexed.yaml
    files: {verdict: pass}
    nearMiss: [job-changed]
    controlPlane:
      - field: {object: Job/migrate, path: spec.completions, equals: 3}
  - input: suspended-placed.yaml
    old: suspended.yaml
    files: {verdict: pass}
    nearMiss: [job-changed]
    controlPlane:
      - field: {object: Job/migrate, path: spec.template.spec.nodeSelector.pool, equals: batch}
  - input: cron-job.yaml
    old: cron-job-old.yaml
    files: {verdict: pass}
    nearMiss: [job-changed]
    controlPlane:
      - objects: {kind: CronJob, name: report, count: 1}
  - input: helm-hook.yaml
    old: old.yaml
    files: {verdict: pass}
    nearMiss: [job-changed]
  - input: argo-hook.yaml
    old: old.yaml
    files: {verdict: pass}
    nearMiss: [job-changed]
  - input: generated.yaml
    old: old.yaml
    files: {verdict: pass}
    nearMiss: [job-changed]
  - input: bad.yaml
    old: ttl.yaml
    files: {verdict: pass}
    nearMiss: [job-changed]
  - input: revision.yaml
    old: revision-old.yaml
    files: {verdict: pass}
    nearMiss: [job-changed]
  - input: misplaced.yaml
    old: old.yaml
    files: {verdict: pass}
    nearMiss: [job-changed]
  - input: placeholder.yaml
    old: old.yaml
    files: {verdict: pass}
    nearMiss: [job-changed]
  - input: revision-inside.yaml
    old: revision-inside-old.yaml
    files: {verdict: warn}
    codes: [job-changed]
