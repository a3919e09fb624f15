version: 1
policy: cgroup-driver
about: >-
  Docker's driver is in daemon.json or on its command line. It does not count where the kubelet
  talks to another runtime.
checks:
  - input: daemon-json.yaml
    settings: {kubernetesVersion: "1.30"}
    verdict: deny
    codes: [driver-mismatch]
  - input: no-socket.yaml
    settings: {kubernetesVersion: "1.30"}
    verdict: warn
    codes: [driver-mismatch]
  - input: variable.yaml
    verdict: warn
    codes: [driver-mismatch]
  - input: later-drop-in.yaml
    verdict: pass
    nearMiss: [driver-mismatch]
  - input: other-socket.yaml
    settings: {kubernetesVersion: "1.30"}
    verdict: pass
    nearMiss: [driver-mismatch]
  - input: beside-containerd.yaml
    settings: {kubernetesVersion: "1.30"}
    verdict: pass
    nearMiss: [driver-mismatch]
