version: 1
policy: toleration-updates
about: >-
  A mutating webhook gives a toleration an effect during a label patch. Recorded from
  kube-apiserver.
checks:
  - input: ../../../../testdata/recorded/apiserver/pod-label-patch-toleration-rewritten.mutating-after-culprit.json
    verdict: deny
    codes: [changed]
  - input: ../../../../testdata/recorded/apiserver/pod-label-patch-toleration-rewritten.mutating-after-culprit.json
    settings: {onChange: restore}
    verdict: mutate
    codes: [restored]
  # Subresources and creations are left alone.
  - input: ../../../../testdata/recorded/apiserver/pod-status-update.json
    verdict: pass
  - input: ../../../../testdata/recorded/apiserver/pod-create-with-injected-and-default-tolerations.json
    verdict: pass
