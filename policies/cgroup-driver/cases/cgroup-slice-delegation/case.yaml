version: 1
policy: cgroup-driver
about: >-
  MachineConfig 50-batch: Delegate= in a slice unit, which systemd ignores. In good.yaml it is in a
  service, where it is valid. After https://bugzilla.redhat.com/show_bug.cgi?id=1567229;
  model-labelled.
checks:
  - input: bad.yaml
    verdict: warn
    codes: [delegate-in-slice]
  - input: good.yaml
    verdict: pass
    nearMiss: [delegate-in-slice]
