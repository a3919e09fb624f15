version: 1
policy: kubelet-settings
about: >-
  What is reserved must be a known resource, and enforcing it needs a cgroup. OpenShift 4.22
  supplies one of the two.
checks:
  - input: amounts.yaml
    verdict: deny
    codes: [invalid-reservation]
  - input: hidden-by-flag.yaml
    verdict: warn
    codes: [invalid-reservation]
  - input: good.yaml
    verdict: pass
    nearMiss: [invalid-reservation, missing-setting]
  - input: enforcements.yaml
    verdict: deny
    codes: [invalid-value, conflicting-settings]
  - input: no-kube-cgroup.yaml
    verdict: deny
    codes: [missing-setting]
  - input: no-system-cgroup.yaml
    verdict: warn
    codes: [missing-setting]
  - input: no-system-cgroup.yaml
    settings: {openshiftVersion: "4.21"}
    verdict: deny
    codes: [missing-setting]
  - input: no-system-cgroup.yaml
    settings: {openshiftVersion: "4.22"}
    verdict: pass
    nearMiss: [missing-setting]
  - input: no-qos.yaml
    verdict: deny
    codes: [conflicting-settings]
  - input: no-qos-empty-list.yaml
    verdict: warn
    codes: [conflicting-settings, ignored-value]
  - input: no-qos-no-enforcement.yaml
    verdict: pass
    nearMiss: [conflicting-settings]
  - input: cpus-and-system-cgroup.yaml
    verdict: warn
    codes: [conflicting-settings]
  - input: cpus-and-system-cgroup.yaml
    settings: {openshiftVersion: "4.21"}
    verdict: deny
    codes: [conflicting-settings]
  - input: cpus-and-system-cgroup.yaml
    settings: {openshiftVersion: "4.22"}
    verdict: pass
    nearMiss: [conflicting-settings]
  - input: cpus-and-kube-cgroup.yaml
    settings: {openshiftVersion: "4.22"}
    verdict: deny
    codes: [conflicting-settings]
  - input: no-cgroup-root.yaml
    verdict: warn
    codes: [missing-setting]
  - input: root-in-template.yaml
    verdict: pass
    nearMiss: [missing-setting]
