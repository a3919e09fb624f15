version: 1
policy: cgroup-driver
about: >-
  The operator's own MachineConfigs are left alone. Its annotation exempts nobody else at admission.
checks:
  - input: rendered.yaml
    user: "system:serviceaccount:openshift-machine-config-operator:machine-config-controller"
    verdict: pass
    nearMiss: [invalid-driver]
  - input: rendered.yaml
    user: ""
    verdict: pass
    nearMiss: [invalid-driver]
  - input: rendered.yaml
    user: "developer"
    verdict: deny
    codes: [invalid-driver]
