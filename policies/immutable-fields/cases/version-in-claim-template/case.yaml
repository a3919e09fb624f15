version: 1
policy: immutable-fields
about: >-
  A chart put all of its labels on a claim template, so its next release was refused.
checks:
  - input: bad.yaml
    verdict: warn
    codes: [version-in-claim-template]
  - input: good.yaml
    verdict: pass
    nearMiss: [version-in-claim-template]
  - input: two-releases.yaml
    verdict: warn
    codes: [version-in-claim-template]
    controlPlane:
      - refused: updates to statefulset spec
  - input: two-good-releases.yaml
    verdict: pass
    nearMiss: [version-in-claim-template]
    controlPlane:
      - field: {object: StatefulSet/db, path: 'spec.template.spec.containers[0].image', equals: 'registry.example.com/db:1.1'}
