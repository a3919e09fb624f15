version: 1
policy: route-backends
about: >-
  A listener takes only routes of its own namespace unless it says otherwise, so this route never
  attaches.
checks:
  - input: bad.yaml
    codes: [no-listener]
    files: {verdict: deny}
    audit: {verdict: deny}
  - input: good.yaml
    files: {verdict: pass}
    audit: {verdict: pass}
    nearMiss: [no-listener]
  - input: route.yaml
    context: [closed.yaml]
    codes: [no-listener]
    files: {verdict: warn}
  - input: section.yaml
    codes: [no-listener]
    files: {verdict: deny}
  - input: port.yaml
    codes: [no-listener]
    files: {verdict: deny}
  - input: apex.yaml
    codes: [no-listener]
    files: {verdict: deny}
  - input: listed-kinds.yaml
    codes: [no-listener]
    files: {verdict: deny}
  - input: protocol.yaml
    codes: [no-listener]
    files: {verdict: warn}
  - input: other-parent.yaml
    codes: [no-listener]
    files: {verdict: warn}
  - input: route.yaml
    with: [selector.yaml, unlabelled.yaml]
    codes: [no-listener]
    files: {verdict: warn}
  - input: route.yaml
    with: [selector.yaml, labelled.yaml]
    files: {verdict: pass}
    nearMiss: [no-listener]
  - input: route.yaml
    with: [selector.yaml]
    files: {verdict: pass}
    nearMiss: [no-listener]
  - input: deep-host.yaml
    files: {verdict: pass}
    nearMiss: [no-listener]
  - input: no-hostnames.yaml
    files: {verdict: pass}
    nearMiss: [no-listener]
  - input: unknown-protocol.yaml
    files: {verdict: pass}
    nearMiss: [no-listener]
  - input: listener-sets.yaml
    files: {verdict: pass}
    nearMiss: [no-listener]
  - input: listener-set-parent.yaml
    files: {verdict: pass}
    nearMiss: [no-listener]
  - input: unknown-namespace.yaml
    files: {verdict: pass}
    nearMiss: [no-listener]
  - input: remote.yaml
    files: {verdict: pass}
    nearMiss: [no-listener]
