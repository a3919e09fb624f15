version: 1
policy: immutable-fields
about: >-
  A chart selected its pods by all of its labels, so its next release could not be installed over
  it.
checks:
  - input: bad.yaml
    verdict: warn
    codes: [version-in-selector]
  - input: good.yaml
    verdict: pass
    nearMiss: [version-in-selector]
  - input: two-releases.yaml
    verdict: warn
    codes: [version-in-selector]
    controlPlane:
      - refused: field is immutable
  - input: two-good-releases.yaml
    verdict: pass
    nearMiss: [version-in-selector]
    controlPlane:
      - field: {object: Deployment/web, path: 'spec.template.metadata.labels[helm.sh/chart]', equals: web-1.0.1}
  - input: app-version.yaml
    verdict: warn
    codes: [version-in-selector]
  - input: chart.yaml
    verdict: warn
    codes: [version-in-selector]
  - input: chart-name.yaml
    verdict: pass
    nearMiss: [version-in-selector]
  - input: mesh.yaml
    verdict: pass
    nearMiss: [version-in-selector]
  - input: track.yaml
    verdict: pass
    nearMiss: [version-in-selector]
  - input: versioned-name.yaml
    verdict: pass
    nearMiss: [version-in-selector]
  - input: scaled.yaml
    old: bad.yaml
    verdict: pass
    nearMiss: [version-in-selector]
