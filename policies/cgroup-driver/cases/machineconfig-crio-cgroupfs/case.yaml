version: 1
policy: cgroup-driver
about: >-
  A MachineConfig gives CRI-O cgroupfs (gzip in a data URL) and the kubelet systemd (base64). From
  OpenShift 4.18 the kubelet follows CRI-O.
checks:
  - input: bad.yaml
    settings: {openshiftVersion: "4.17"}
    verdict: deny
    codes: [driver-mismatch]
  - input: bad.yaml
    verdict: warn
    codes: [driver-mismatch]
  - input: bad.yaml
    settings: {openshiftVersion: "4.18"}
    verdict: warn
    codes: [cgroupfs-on-openshift]
  - input: good.yaml
    settings: {openshiftVersion: "4.17"}
    verdict: pass
    nearMiss: [driver-mismatch, cgroupfs-on-openshift]
