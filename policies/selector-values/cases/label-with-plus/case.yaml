version: 1
policy: selector-values
about: >-
  A chart's version went into a label, and the suffix that Flux appends brought a plus sign
  (https://github.com/loft-sh/vcluster/issues/3204).
checks:
  - input: bad.yaml
    verdict: deny
    codes: [illegal-value]
  - input: good.yaml
    verdict: pass
    nearMiss: [illegal-value]
