version: 1
policy: cgroup-driver
about: >-
  Nothing is concluded from a Secret, a placeholder or a comment, and nothing is denied for an
  omitted driver, or where a script may rewrite the file.
checks:
  - input: secret.yaml
    settings: {kubernetesVersion: "1.30"}
    verdict: pass
    nearMiss: [driver-mismatch]
  - input: secret-drop-in.yaml
    settings: {kubernetesVersion: "1.30"}
    verdict: pass
    nearMiss: [driver-mismatch]
  - input: placeholder.yaml
    settings: {kubernetesVersion: "1.30"}
    verdict: pass
    nearMiss: [driver-mismatch, invalid-driver]
  - input: commented-out.yaml
    settings: {kubernetesVersion: "1.30"}
    verdict: pass
    nearMiss: [driver-mismatch]
  - input: kubelet-omitted.yaml
    settings: {kubernetesVersion: "1.30"}
    verdict: warn
    codes: [driver-mismatch]
  - input: other-path.yaml
    settings: {kubernetesVersion: "1.30"}
    verdict: pass
    nearMiss: [driver-mismatch]
  - input: rewritten.yaml
    settings: {kubernetesVersion: "1.30"}
    verdict: warn
    codes: [driver-mismatch]
  - input: unseen-script.yaml
    settings: {kubernetesVersion: "1.30"}
    verdict: warn
    codes: [driver-mismatch]
  - input: only-restarted.yaml
    settings: {kubernetesVersion: "1.30"}
    verdict: deny
    codes: [driver-mismatch]
  - input: appended.yaml
    settings: {kubernetesVersion: "1.30"}
    verdict: warn
    codes: [driver-mismatch]
