version: 1
policy: kubeletconfig-pools
about: >-
  ContainerRuntimeConfigs combine, except on the same setting, and on those that share
  storage.conf.
context: [context.yaml]
checks:
  - input: same-setting.yaml
    verdict: warn
    codes: [settings-discarded]
  - input: same-file.yaml
    verdict: warn
    codes: [settings-discarded]
  - input: other-setting.yaml
    verdict: pass
    nearMiss: [settings-discarded]
