version: 1
policy: pod-mutators
about: >-
  An Assign without operations also sets an immutable field on updates of older pods, whatever its
  MustNotExist guard says. Model-labelled, after
  https://github.com/open-policy-agent/gatekeeper/issues/3571
checks:
  - input: bad.yaml
    verdict: warn
    codes: [immutable-field]
  - input: good.yaml
    verdict: pass
    nearMiss: [immutable-field]
  - input: bad.yaml
    settings: {gatekeeperVersion: "3.23"}
    verdict: warn
    codes: [immutable-field]
  - input: good.yaml
    settings: {gatekeeperVersion: "3.23"}
    verdict: pass
    nearMiss: [immutable-field]
  # Older releases drop the field.
  - input: good.yaml
    settings: {gatekeeperVersion: "3.22"}
    verdict: warn
    codes: [immutable-field]
