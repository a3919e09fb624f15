version: 1
policy: kubelet-settings
about: >-
  Defaults apply first, so one field can contradict another that nobody set. In a kubelet's own file
  a flag may supply that one.
checks:
  - input: against-defaults.yaml
    verdict: deny
    codes: [conflicting-settings]
  - input: against-defaults-in-file.yaml
    verdict: warn
    codes: [conflicting-settings]
  - input: explicit.yaml
    verdict: deny
    codes: [conflicting-settings]
  - input: good.yaml
    verdict: pass
    nearMiss: [conflicting-settings]
  - input: no-log-handler.yaml
    verdict: warn
    codes: [conflicting-settings]
  - input: quota-period.yaml
    verdict: warn
    codes: [missing-setting]
  - input: quota-period.yaml
    settings: {openshiftVersion: "4.23"}
    verdict: pass
    nearMiss: [missing-setting]
  - input: quota-period-with-gate.yaml
    verdict: pass
    nearMiss: [missing-setting]
