version: 1
policy: kubelet-settings
about: >-
  Listing one hard threshold drops the others. The settings of Red Hat bug 1995621, which leave out
  only imagefs.inodesFree, are fine.
checks:
  - input: memory-only.yaml
    verdict: warn
    codes: [dropped-eviction-defaults]
  - input: four-signals.yaml
    verdict: pass
    nearMiss: [dropped-eviction-defaults]
  - input: merged.yaml
    verdict: pass
    nearMiss: [dropped-eviction-defaults]
  - input: merged.yaml
    settings: {openshiftVersion: "4.20"}
    verdict: pass
    nearMiss: [dropped-eviction-defaults]
  - input: merged.yaml
    settings: {openshiftVersion: "4.19"}
    verdict: warn
    codes: [dropped-eviction-defaults, unknown-key]
  - input: empty-in-file.yaml
    verdict: warn
    codes: [dropped-eviction-defaults]
  - input: empty.yaml
    verdict: warn
    codes: [ignored-value]
