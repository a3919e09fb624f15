version: 1
policy: cgroup-driver
about: >-
  The kubelet exits on a cgroup v1 host from Kubernetes 1.35, which is OpenShift 4.22.
checks:
  - input: bad.yaml
    settings: {openshiftVersion: "4.22"}
    verdict: warn
    codes: [cgroup-v1]
  - input: bad.yaml
    settings: {openshiftVersion: "4.21"}
    verdict: pass
    nearMiss: [cgroup-v1]
  - input: bad.yaml
    verdict: pass
    nearMiss: [cgroup-v1]
  - input: good.yaml
    settings: {openshiftVersion: "4.22"}
    verdict: pass
    nearMiss: [cgroup-v1]
