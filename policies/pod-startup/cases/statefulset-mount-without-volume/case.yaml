version: 1
policy: pod-startup
about: >-
  A mount and its claim template differ in name. Kubernetes 1.34 refuses the StatefulSet; earlier
  releases accept it, and make no pod.
checks:
  - input: bad.yaml
    verdict: deny
    codes: [mount-without-volume]
    controlPlane:
      - refused: 'volumeMounts[0].name: Not found: "datadir"'
  - input: good.yaml
    verdict: pass
    nearMiss: [mount-without-volume]
    controlPlane:
      - field: {object: Pod/db-0, path: status.phase, equals: Running}
