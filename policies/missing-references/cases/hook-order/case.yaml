version: 1
policy: missing-references
about: >-
  Helm submits a hook Job, and waits for it, before it creates the account that the Job needs.
checks:
  - input: bad.yaml
    codes: [hook-order]
    files: {verdict: warn}
  - input: good.yaml
    files: {verdict: pass}
    nearMiss: [hook-order]
  - input: later-weight.yaml
    codes: [hook-order]
    files: {verdict: warn}
  - input: other-event.yaml
    codes: [hook-order]
    files: {verdict: warn}
  - input: after-delete.yaml
    codes: [hook-order]
    files: {verdict: warn}
  - input: deleted-hook.yaml
    codes: [hook-order]
    files: {verdict: warn}
  - input: left-over.yaml
    files: {verdict: pass}
    nearMiss: [hook-order]
  - input: equal-weights.yaml
    files: {verdict: pass}
    nearMiss: [hook-order]
  - input: upgrade.yaml
    files: {verdict: pass}
    nearMiss: [hook-order]
  - input: post-install.yaml
    files: {verdict: pass}
    nearMiss: [hook-order]
  - input: argo-cd.yaml
    files: {verdict: pass}
    nearMiss: [hook-order]
  - input: hook-alone.yaml
    context: [account.yaml]
    files: {verdict: pass}
    nearMiss: [hook-order]
