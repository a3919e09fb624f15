version: 1
policy: missing-references
about: >-
  The subPath is no key of the ConfigMap, so the kubelet mounts an empty directory where a file
  was meant.
with: [settings.yaml]
checks:
  - input: bad.yaml
    verdict: pass
    files: {verdict: warn, codes: [unknown-sub-path]}
    audit: {verdict: warn, codes: [unknown-sub-path]}
  - input: good.yaml
    files: {verdict: pass}
    nearMiss: [unknown-sub-path]
  - input: key-for-path.yaml
    verdict: warn
    codes: [unknown-sub-path]
  - input: downward.yaml
    verdict: warn
    codes: [unknown-sub-path]
  - input: directory.yaml
    verdict: pass
    nearMiss: [unknown-sub-path]
  - input: expression.yaml
    files: {verdict: pass}
    nearMiss: [unknown-sub-path]
  - input: kubelet-entries.yaml
    files: {verdict: pass}
    nearMiss: [unknown-sub-path]
  - input: dot.yaml
    files: {verdict: pass}
    nearMiss: [unknown-sub-path]
  - input: optional.yaml
    files: {verdict: pass}
    nearMiss: [unknown-sub-path]
  - input: source-not-supplied.yaml
    files: {verdict: pass}
    nearMiss: [unknown-sub-path]
  - input: token.yaml
    files: {verdict: pass}
    nearMiss: [unknown-sub-path]
  - input: bad.yaml
    with: [stub.yaml]
    files: {verdict: pass}
    nearMiss: [unknown-sub-path]
