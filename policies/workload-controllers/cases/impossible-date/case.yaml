version: 1
policy: workload-controllers
about: >-
  A report for the end of April and June was scheduled for the 31st.
checks:
  - input: bad.yaml
    verdict: warn
    codes: [impossible-date]
    controlPlane:
      - event: {reason: InvalidSchedule, message: "less than 1 second"}
  - input: good.yaml
    verdict: pass
    nearMiss: [impossible-date]
  - input: every-minute.yaml
    verdict: pass
    nearMiss: [impossible-date]
    controlPlane:
      - objects: {kind: Job, atLeast: 1}
  - input: near-misses.yaml
    verdict: pass
    nearMiss: [impossible-date]
