version: 1
policy: toleration-updates
about: >-
  `kubectl label pod` fails because a mutating webhook strips a toleration on the way in. Recorded
  from kube-apiserver, before and after the culprit ran.
checks:
  - input: ../../../../testdata/recorded/apiserver/pod-label-patch-toleration-stripped.mutating-after-culprit.json
    verdict: deny
    codes: [removed]
    nearMiss: [restored]
  - input: ../../../../testdata/recorded/apiserver/pod-label-patch-toleration-stripped.mutating-after-culprit.json
    settings: {onChange: restore}
    verdict: mutate
    codes: [restored]
  # A webhook that runs before the culprit sees nothing.
  - input: ../../../../testdata/recorded/apiserver/pod-label-patch-toleration-stripped.mutating-before-culprit.json
    verdict: pass
    nearMiss: [removed]
  - input: ../../../../testdata/recorded/apiserver/pod-label-patch-clean.json
    settings: {onChange: restore}
    verdict: pass
    nearMiss: [removed, changed, restored]
