version: 1
policy: rbac-grants
about: >-
  No request has the verb read, so the rule grants nothing.
with: [../common/bound.yaml]
checks:
  - input: bad.yaml
    verdict: warn
    codes: [misspelt-verb]
    controlPlane:
      - access: {serviceAccount: agent, verb: get, resource: pods, allowed: false}
  - input: good.yaml
    verdict: pass
    nearMiss: [misspelt-verb]
    controlPlane:
      - access: {serviceAccount: agent, verb: get, resource: pods, allowed: true}
  - input: spellings.yaml
    verdict: warn
    codes: [misspelt-verb]
    controlPlane:
      - access: {serviceAccount: agent, verb: list, resource: pods, allowed: false}
      - access: {serviceAccount: agent, verb: get, resource: services, allowed: false}
      - access: {serviceAccount: agent, verb: update, resource: configmaps, allowed: false}
  - input: respelt.yaml
    verdict: pass
    nearMiss: [misspelt-verb]
    controlPlane:
      - access: {serviceAccount: agent, verb: list, resource: pods, allowed: true}
      - access: {serviceAccount: agent, verb: get, resource: services, allowed: true}
      - access: {serviceAccount: agent, verb: update, resource: configmaps, allowed: true}
  - input: beside-the-real-one.yaml
    verdict: pass
    nearMiss: [misspelt-verb]
  - input: special.yaml
    with: []
    verdict: pass
    nearMiss: [misspelt-verb]
  - input: exec.yaml
    verdict: warn
    codes: [misspelt-verb]
  - input: exec-granted.yaml
    verdict: pass
    nearMiss: [misspelt-verb]
