version: 1
policy: disruption-budgets
about: >-
  One pod of a Job or a DaemonSet under the selector makes a budget fail to count, which blocks
  the eviction of the Deployment's pods too.
with: [../common/web.yaml]
checks:
  - input: bad.yaml
    verdict: warn
    codes: [uncountable-pods]
    files: {verdict: warn}
    controlPlane:
      - pods: {selector: app=web, ready: 4}
      - condition: {object: PodDisruptionBudget/web, type: DisruptionAllowed, status: "False", reason: SyncFailed}
      - event: {reason: CalculateExpectedPodCountFailed, message: "does not implement the scale subresource"}
  - input: good.yaml
    verdict: pass
    nearMiss: [uncountable-pods]
    controlPlane:
      - pods: {selector: app=web, ready: 3}
      - eviction: {selector: app=web}
  - input: daemon-set.yaml
    verdict: warn
    codes: [uncountable-pods]
    files: {verdict: deny}
    audit: {verdict: deny}
    controlPlane:
      - condition: {object: PodDisruptionBudget/web, type: DisruptionAllowed, status: "False", reason: SyncFailed}
      - eviction: {selector: "app=web,!role", refused: "disruption budget web"}
  - input: cron-job.yaml
    verdict: warn
    codes: [uncountable-pods]
    files: {verdict: warn}
  - input: bare-pods.yaml
    with: []
    codes: [uncountable-pods]
    files: {verdict: warn}
    controlPlane:
      - pods: {selector: app=web, ready: 1}
      - eviction: {selector: app=web, refused: "disruption budget web"}
  - input: bad.yaml
    with: []
    verdict: warn
    codes: [uncountable-pods]
    files: {verdict: warn}
  - input: whole-number.yaml
    verdict: pass
    nearMiss: [uncountable-pods]
  - input: excludes-jobs.yaml
    verdict: pass
    nearMiss: [uncountable-pods]
  - input: suspended.yaml
    verdict: pass
    nearMiss: [uncountable-pods]
  - input: bare-pods.yaml
    verdict: pass
    nearMiss: [uncountable-pods]
  - input: daemon-set.yaml
    with: []
    verdict: pass
    nearMiss: [uncountable-pods]
  - input: protected-job.yaml
    with: []
    verdict: pass
    nearMiss: [uncountable-pods]
  - input: operators-pods.yaml
    with: []
    verdict: pass
    nearMiss: [uncountable-pods]
  - input: patch.yaml
    files: {verdict: pass}
    nearMiss: [uncountable-pods]
  - input: kept-install-hook.yaml
    verdict: warn
    codes: [uncountable-pods]
    files: {verdict: warn}
  - input: uninstall-hook.yaml
    verdict: pass
    nearMiss: [uncountable-pods]
  - input: deleted-install-hook.yaml
    verdict: pass
    nearMiss: [uncountable-pods]
  - input: daemon-set-on-no-node.yaml
    verdict: pass
    nearMiss: [uncountable-pods]
