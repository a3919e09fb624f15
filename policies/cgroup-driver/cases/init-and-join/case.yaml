version: 1
policy: cgroup-driver
about: >-
  kubeadm's default is systemd, so an omitted driver disagrees with cgroupfs only. A control plane
  joins machines even if it says nothing of joining.
checks:
  - input: explicit.yaml
    verdict: warn
    codes: [init-join-mismatch]
  - input: join-absent.yaml
    verdict: warn
    codes: [init-join-mismatch]
  - input: patch-on-init-only.yaml
    verdict: warn
    codes: [init-join-mismatch]
  - input: systemd-and-default.yaml
    verdict: pass
    nearMiss: [init-join-mismatch]
  - input: workers.yaml
    verdict: pass
    nearMiss: [init-join-mismatch]
  - input: runtime-decides.yaml
    verdict: pass
    nearMiss: [init-join-mismatch]
