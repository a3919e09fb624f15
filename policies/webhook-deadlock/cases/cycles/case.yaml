version: 1
policy: webhook-deadlock
about: >-
  Each webhook in a cycle is told its shortest proven one. One that only leads into a cycle is not
  in it.
context: [backends.yaml]
checks:
  - input: three.yaml
    verdict: deny
    codes: [cycle]
  - input: one-fails-open.yaml
    verdict: pass
    nearMiss: [cycle]
  - input: one-has-a-condition.yaml
    verdict: warn
    codes: [cycle]
  - input: shortcut.yaml
    verdict: deny
    codes: [cycle]
  - input: doubtful-shortcut.yaml
    context: [backends.yaml, three.yaml, doubtful.yaml]
    verdict: deny
    codes: [cycle]
  - input: outsider.yaml
    context: [backends.yaml, three.yaml]
    verdict: pass
    nearMiss: [cycle]
