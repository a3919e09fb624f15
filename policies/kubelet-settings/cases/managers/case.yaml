version: 1
policy: kubelet-settings
about: >-
  The static CPU manager needs reserved CPU, which OpenShift has anyway. The static memory manager
  needs reservedMemory to add up exactly.
checks:
  - input: static-cpu.yaml
    verdict: pass
    nearMiss: [missing-setting, conflicting-settings]
  - input: static-cpu-zero.yaml
    verdict: deny
    codes: [missing-setting]
  - input: static-cpu-in-file.yaml
    verdict: warn
    codes: [missing-setting]
  - input: static-cpu-reserved.yaml
    verdict: pass
    nearMiss: [missing-setting]
  - input: options-without-policy.yaml
    verdict: deny
    codes: [conflicting-settings]
  - input: no-reserved-memory.yaml
    verdict: deny
    codes: [missing-setting]
  - input: threshold-forgotten.yaml
    verdict: deny
    codes: [invalid-reservation]
  - input: adds-up.yaml
    verdict: pass
    nearMiss: [invalid-reservation]
  - input: depends-on-the-node.yaml
    verdict: pass
    nearMiss: [invalid-reservation]
  - input: entries.yaml
    verdict: deny
    codes: [invalid-reservation]
