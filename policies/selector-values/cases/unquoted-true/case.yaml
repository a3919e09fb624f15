version: 1
policy: selector-values
about: >-
  An unquoted true in a KubeletConfig stops an upgrade. Quoting it twice gives a string that is no
  label value. After https://bugzilla.redhat.com/show_bug.cgi?id=1755568; model-labelled.
checks:
  - input: bad.yaml
    verdict: deny
    codes: [not-a-string]
  - input: quoted-twice.yaml
    verdict: deny
    codes: [illegal-value]
  - input: good.yaml
    verdict: pass
    nearMiss: [not-a-string, illegal-value]
