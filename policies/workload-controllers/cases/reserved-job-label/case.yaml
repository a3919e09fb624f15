version: 1
policy: workload-controllers
about: >-
  A CronJob's pods were given the label job-name, so the API server refused each Job.
checks:
  - input: bad.yaml
    verdict: deny
    codes: [reserved-job-label]
    controlPlane:
      - event: {reason: FailedCreate, message: "labels[job-name]"}
      - objects: {kind: Job, count: 0}
  - input: good.yaml
    verdict: pass
    nearMiss: [reserved-job-label]
    controlPlane:
      - objects: {kind: Job, atLeast: 1}
  - input: prefixed.yaml
    verdict: deny
    codes: [reserved-job-label]
    controlPlane:
      - event: {reason: FailedCreate, message: "labels[batch.kubernetes.io/controller-uid]"}
      - objects: {kind: Job, count: 0}
  - input: near-misses.yaml
    verdict: pass
    nearMiss: [reserved-job-label]
