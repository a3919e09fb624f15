# Not a manifest: the templates lay the values over these objects.
# Generated from the policies' declarations.
constraints:
- apiVersion: constraints.gatekeeper.sh/v1beta1
  kind: PitfallPolicies
  metadata:
    labels:
      app.kubernetes.io/name: pitfall
      app.kubernetes.io/version: 0.2.0
    name: pitfall-denials
  spec:
    enforcementAction: deny
    match:
      excludedNamespaces: []
      kinds:
      - apiGroups:
        - "*"
        kinds:
        - "*"
    parameters:
      onProviderFailure: warn
      policies:
        cgroup-driver:
          settings:
            warnOnly: false
        embedded-config:
          settings:
            warnOnly: true
        everyday:
          settings:
            lookups: true
            warnOnly: true
        gatekeeper-exemptions:
          settings:
            warnOnly: false
        kubelet-settings:
          settings:
            warnOnly: false
        kubeletconfig-pools:
          settings:
            warnOnly: false
        pod-mutators:
          settings:
            warnOnly: false
        selector-values:
          settings:
            warnOnly: false
        webhook-deadlock:
          settings:
            warnOnly: false
      report: denials
- apiVersion: constraints.gatekeeper.sh/v1beta1
  kind: PitfallPolicies
  metadata:
    labels:
      app.kubernetes.io/name: pitfall
      app.kubernetes.io/version: 0.2.0
    name: pitfall-warnings
  spec:
    enforcementAction: warn
    match:
      excludedNamespaces: []
      kinds:
      - apiGroups:
        - "*"
        kinds:
        - "*"
    parameters:
      policies:
        cgroup-driver:
          settings:
            warnOnly: false
        embedded-config:
          settings:
            warnOnly: true
        everyday:
          settings:
            lookups: true
            warnOnly: true
        gatekeeper-exemptions:
          settings:
            warnOnly: false
        kubelet-settings:
          settings:
            warnOnly: false
        kubeletconfig-pools:
          settings:
            warnOnly: false
        pod-mutators:
          settings:
            warnOnly: false
        selector-values:
          settings:
            warnOnly: false
        webhook-deadlock:
          settings:
            warnOnly: false
      report: warnings
template:
  apiVersion: templates.gatekeeper.sh/v1
  kind: ConstraintTemplate
  metadata:
    annotations:
      description: Pitfall's policies, in one call to its provider
    labels:
      app.kubernetes.io/name: pitfall
      app.kubernetes.io/version: 0.2.0
    name: pitfallpolicies
  spec:
    crd:
      spec:
        names:
          kind: PitfallPolicies
        validation:
          openAPIV3Schema:
            properties:
              onProviderFailure:
                description: With `deny`, the constraint for denials refuses what could not be checked.
                enum:
                - warn
                - deny
                type: string
              policies:
                description: The policies to run. Keep them equal in both constraints.
                properties:
                  cgroup-driver:
                    properties:
                      settings:
                        description: A kubelet and a container runtime that disagree on cgroups
                        properties:
                          containerdVersion:
                            description: The containerd release in the machine images, such as "1.7".
                            type: string
                          kubernetesVersion:
                            description: The Kubernetes release of the nodes, such as "1.30". A KubeadmControlPlane's own `spec.version` comes first.
                            type: string
                          levels:
                            description: Sets a finding code to `deny`, `warn` or `off`.
                            properties:
                              cgroup-v1:
                                description: A MachineConfig boots cgroup v1 under a kubelet of 1.35 or later.
                                enum:
                                - deny
                                - warn
                                - "off"
                                type: string
                              cgroupfs-on-openshift:
                                description: A MachineConfig selects cgroupfs, where OpenShift is built for systemd.
                                enum:
                                - deny
                                - warn
                                - "off"
                                type: string
                              conmon-cgroup:
                                description: CRI-O is given the cgroupfs driver, and a systemd slice for conmon.
                                enum:
                                - deny
                                - warn
                                - "off"
                                type: string
                              delegate-in-slice:
                                description: A slice unit has `Delegate=`, which systemd ignores there.
                                enum:
                                - deny
                                - warn
                                - "off"
                                type: string
                              driver-mismatch:
                                description: The kubelet and the container runtime are given different cgroup drivers.
                                enum:
                                - deny
                                - warn
                                - "off"
                                type: string
                              init-join-mismatch:
                                description: The first node and the nodes that join it get different cgroup drivers.
                                enum:
                                - deny
                                - warn
                                - "off"
                                type: string
                              invalid-driver:
                                description: A cgroup driver is neither `systemd` nor `cgroupfs`, or `SystemdCgroup` is not a boolean.
                                enum:
                                - deny
                                - warn
                                - "off"
                                type: string
                              legacy-systemd-cgroup:
                                description: containerd is given `systemd_cgroup = true`, which 1.x refuses and 2.x ignores.
                                enum:
                                - deny
                                - warn
                                - "off"
                                type: string
                              runtime-left-out:
                                description: One of containerd's runc runtimes has `SystemdCgroup = true`, and another does not.
                                enum:
                                - deny
                                - warn
                                - "off"
                                type: string
                              wrong-plugin:
                                description: "`SystemdCgroup` is under a plugin name that the file's version of containerd does not read."
                                enum:
                                - deny
                                - warn
                                - "off"
                                type: string
                            type: object
                          onError:
                            description: "What to do when a look-up fails or the object cannot be read: `warn` (the default) or `deny`."
                            enum:
                            - warn
                            - deny
                            type: string
                          openshiftVersion:
                            description: The OpenShift release, such as "4.17", for MachineConfigs.
                            type: string
                          strict:
                            description: Deny an update even for a fault that the object already had.
                            type: boolean
                          warnOnly:
                            description: Turn every denial into a warning, whatever the other settings say.
                            type: boolean
                        type: object
                    type: object
                  embedded-config:
                    properties:
                      settings:
                        description: Corefiles, aws-auth and other embedded files that do not load
                        properties:
                          levels:
                            description: Sets a finding code to `deny`, `warn` or `off`.
                            properties:
                              aws-auth-groups-not-a-list:
                                description: An entry of aws-auth has a string for its `groups`.
                                enum:
                                - deny
                                - warn
                                - "off"
                                type: string
                              aws-auth-missing-arn:
                                description: An entry of aws-auth has no `rolearn` or `userarn`.
                                enum:
                                - deny
                                - warn
                                - "off"
                                type: string
                              aws-auth-role-path:
                                description: A `rolearn` in aws-auth has a path, so it never matches.
                                enum:
                                - deny
                                - warn
                                - "off"
                                type: string
                              aws-auth-syntax:
                                description: "`mapRoles` or `mapUsers` of aws-auth is not a YAML list."
                                enum:
                                - deny
                                - warn
                                - "off"
                                type: string
                              corefile-forwards-to-itself:
                                description: A Corefile forwards every name to the CoreDNS that reads it.
                                enum:
                                - deny
                                - warn
                                - "off"
                                type: string
                              corefile-no-upstream:
                                description: A Corefile's `forward` has no upstream.
                                enum:
                                - deny
                                - warn
                                - "off"
                                type: string
                              corefile-proxy:
                                description: A Corefile uses `proxy`, which CoreDNS 1.5 removed.
                                enum:
                                - deny
                                - warn
                                - "off"
                                type: string
                              corefile-repeated-plugin:
                                description: A server block has `cache`, `hosts`, `kubernetes` or `loop` twice.
                                enum:
                                - deny
                                - warn
                                - "off"
                                type: string
                              corefile-repeated-zone:
                                description: A Corefile serves one zone twice on one port.
                                enum:
                                - deny
                                - warn
                                - "off"
                                type: string
                              corefile-syntax:
                                description: A Corefile has a block that is never closed, or a server block inside another.
                                enum:
                                - deny
                                - warn
                                - "off"
                                type: string
                              invalid-file:
                                description: A `.json`, `.yaml`, `.yml` or `.toml` key of a ConfigMap or Secret does not parse.
                                enum:
                                - deny
                                - warn
                                - "off"
                                type: string
                              invalid-patch:
                                description: A patch or Helm values that are held as a string are not YAML.
                                enum:
                                - deny
                                - warn
                                - "off"
                                type: string
                            type: object
                          onError:
                            description: "What to do when a look-up fails or the object cannot be read: `warn` (the default) or `deny`."
                            enum:
                            - warn
                            - deny
                            type: string
                          strict:
                            description: Deny an update even for a fault that the object already had.
                            type: boolean
                          warnOnly:
                            description: Turn every denial into a warning, whatever the other settings say.
                            type: boolean
                        type: object
                    type: object
                  everyday:
                    properties:
                      kinds:
                        description: The kinds to ask it about, as in `match.kinds`.
                        items:
                          properties:
                            apiGroups:
                              items:
                                type: string
                              type: array
                            kinds:
                              items:
                                type: string
                              type: array
                          type: object
                        type: array
                      settings:
                        properties:
                          apply-conflicts:
                            description: Duplicate env entries and ports, and objects too large to apply
                            properties:
                              enabled:
                                description: With false, this policy is switched off.
                                type: boolean
                              levels:
                                description: Sets a finding code to `deny`, `warn` or `off`.
                                properties:
                                  duplicate-env:
                                    description: A container has two `env` entries of one name.
                                    enum:
                                    - deny
                                    - warn
                                    - "off"
                                    type: string
                                  duplicate-port:
                                    description: A container declares one port and protocol twice.
                                    enum:
                                    - deny
                                    - warn
                                    - "off"
                                    type: string
                                  env-lost:
                                    description: A client-side apply that removes one of two `env` entries removes both.
                                    enum:
                                    - deny
                                    - warn
                                    - "off"
                                    type: string
                                  port-lost:
                                    description: A client-side apply loses a port whose number is in the list twice, as under TCP and UDP.
                                    enum:
                                    - deny
                                    - warn
                                    - "off"
                                    type: string
                                  too-large:
                                    description: An object is over 256 KiB, and so cannot be applied client-side.
                                    enum:
                                    - deny
                                    - warn
                                    - "off"
                                    type: string
                                  unnamed-pull-secret:
                                    description: An entry of `imagePullSecrets` has no name.
                                    enum:
                                    - deny
                                    - warn
                                    - "off"
                                    type: string
                                type: object
                              onError:
                                description: "What to do when a look-up fails or the object cannot be read: `warn` (the default) or `deny`."
                                enum:
                                - warn
                                - deny
                                type: string
                              strict:
                                description: Deny an update even for a fault that the object already had.
                                type: boolean
                              warnOnly:
                                description: Turn every denial into a warning, whatever the other settings say.
                                type: boolean
                            type: object
                          autoscalers:
                            description: Autoscalers that cannot scale, or that conflict
                            properties:
                              enabled:
                                description: With false, this policy is switched off.
                                type: boolean
                              levels:
                                description: Sets a finding code to `deny`, `warn` or `off`.
                                properties:
                                  missing-request:
                                    description: A utilization target measures a container that has no request for the resource.
                                    enum:
                                    - deny
                                    - warn
                                    - "off"
                                    type: string
                                  missing-target:
                                    description: No workload has the target's name.
                                    enum:
                                    - deny
                                    - warn
                                    - "off"
                                    type: string
                                  overlapping-selectors:
                                    description: The selector of one autoscaler's target matches the pods of another's.
                                    enum:
                                    - deny
                                    - warn
                                    - "off"
                                    type: string
                                  replicas-in-manifest:
                                    description: The manifest of an autoscaled workload sets `replicas`.
                                    enum:
                                    - deny
                                    - warn
                                    - "off"
                                    type: string
                                  shared-target:
                                    description: Two autoscalers have one target.
                                    enum:
                                    - deny
                                    - warn
                                    - "off"
                                    type: string
                                  unknown-container:
                                    description: A metric names a container that the pods do not run.
                                    enum:
                                    - deny
                                    - warn
                                    - "off"
                                    type: string
                                  unknown-resource:
                                    description: A resource metric is on something else than `cpu` or `memory`.
                                    enum:
                                    - deny
                                    - warn
                                    - "off"
                                    type: string
                                  unscalable-target:
                                    description: The target is a built-in kind that has no replicas, or a misspelt kind.
                                    enum:
                                    - deny
                                    - warn
                                    - "off"
                                    type: string
                                  vertical-conflict:
                                    description: A utilization target rests on a request that a VerticalPodAutoscaler changes.
                                    enum:
                                    - deny
                                    - warn
                                    - "off"
                                    type: string
                                  wrong-target-group:
                                    description: The target's `apiVersion` names a group that lacks its kind.
                                    enum:
                                    - deny
                                    - warn
                                    - "off"
                                    type: string
                                  wrong-target-kind:
                                    description: The workload with the target's name is of another kind.
                                    enum:
                                    - deny
                                    - warn
                                    - "off"
                                    type: string
                                type: object
                              onError:
                                description: "What to do when a look-up fails or the object cannot be read: `warn` (the default) or `deny`."
                                enum:
                                - warn
                                - deny
                                type: string
                              strict:
                                description: Deny an update even for a fault that the object already had.
                                type: boolean
                              warnOnly:
                                description: Turn every denial into a warning, whatever the other settings say.
                                type: boolean
                            type: object
                          disruption-budgets:
                            description: PodDisruptionBudgets that block every node drain
                            properties:
                              enabled:
                                description: With false, this policy is switched off.
                                type: boolean
                              levels:
                                description: Sets a finding code to `deny`, `warn` or `off`.
                                properties:
                                  needs-every-pod:
                                    description: "`minAvailable` comes to all the pods that the budget selects."
                                    enum:
                                    - deny
                                    - warn
                                    - "off"
                                    type: string
                                  no-number:
                                    description: A budget has neither `minAvailable` nor `maxUnavailable`.
                                    enum:
                                    - deny
                                    - warn
                                    - "off"
                                    type: string
                                  overlap:
                                    description: Two budgets select the same pods.
                                    enum:
                                    - deny
                                    - warn
                                    - "off"
                                    type: string
                                  uncountable-pods:
                                    description: A budget that has to count its pods selects some of a DaemonSet, of a Job, or of no owner.
                                    enum:
                                    - deny
                                    - warn
                                    - "off"
                                    type: string
                                  zero-disruptions:
                                    description: "`maxUnavailable` is 0, or `minAvailable` is 100%."
                                    enum:
                                    - deny
                                    - warn
                                    - "off"
                                    type: string
                                type: object
                              onError:
                                description: "What to do when a look-up fails or the object cannot be read: `warn` (the default) or `deny`."
                                enum:
                                - warn
                                - deny
                                type: string
                              strict:
                                description: Deny an update even for a fault that the object already had.
                                type: boolean
                              warnOnly:
                                description: Turn every denial into a warning, whatever the other settings say.
                                type: boolean
                            type: object
                          immutable-fields:
                            description: Changes to immutable fields, now or at the next release
                            properties:
                              enabled:
                                description: With false, this policy is switched off.
                                type: boolean
                              levels:
                                description: Sets a finding code to `deny`, `warn` or `off`.
                                properties:
                                  claim-changed:
                                    description: A claim's class, modes, source or volume changes, or its size while it is unbound.
                                    enum:
                                    - deny
                                    - warn
                                    - "off"
                                    type: string
                                  claim-shrunk:
                                    description: A claim asks for less storage than before.
                                    enum:
                                    - deny
                                    - warn
                                    - "off"
                                    type: string
                                  class-changed:
                                    description: A fixed field of a StorageClass, PriorityClass, IngressClass or RuntimeClass changes.
                                    enum:
                                    - deny
                                    - warn
                                    - "off"
                                    type: string
                                  data-changed:
                                    description: "The data of a ConfigMap or Secret with `immutable: true` changes."
                                    enum:
                                    - deny
                                    - warn
                                    - "off"
                                    type: string
                                  job-changed:
                                    description: A Job's template, `completions` or another of its fixed fields changes.
                                    enum:
                                    - deny
                                    - warn
                                    - "off"
                                    type: string
                                  on-delete-over-defaults:
                                    description: A StatefulSet with the default update strategy turns to `OnDelete`.
                                    enum:
                                    - deny
                                    - warn
                                    - "off"
                                    type: string
                                  recreate-over-defaults:
                                    description: A Deployment with the default rolling update turns to `Recreate` by server-side apply.
                                    enum:
                                    - deny
                                    - warn
                                    - "off"
                                    type: string
                                  role-ref-changed:
                                    description: A binding names another role.
                                    enum:
                                    - deny
                                    - warn
                                    - "off"
                                    type: string
                                  secret-type-changed:
                                    description: A Secret's `type` changes.
                                    enum:
                                    - deny
                                    - warn
                                    - "off"
                                    type: string
                                  selector-changed:
                                    description: The selector of a Deployment, StatefulSet, DaemonSet or ReplicaSet changes.
                                    enum:
                                    - deny
                                    - warn
                                    - "off"
                                    type: string
                                  service-changed:
                                    description: A Service becomes headless, or its `clusterIP` or `loadBalancerClass` changes.
                                    enum:
                                    - deny
                                    - warn
                                    - "off"
                                    type: string
                                  stateful-set-changed:
                                    description: A StatefulSet's claim templates, `serviceName` or `podManagementPolicy` change.
                                    enum:
                                    - deny
                                    - warn
                                    - "off"
                                    type: string
                                  stays-headless:
                                    description: "A headless Service loses `clusterIP: None`, and stays headless."
                                    enum:
                                    - deny
                                    - warn
                                    - "off"
                                    type: string
                                  version-in-claim-template:
                                    description: A StatefulSet's claim template is labelled with the version of its chart or program.
                                    enum:
                                    - deny
                                    - warn
                                    - "off"
                                    type: string
                                  version-in-selector:
                                    description: A workload's selector holds the version of its chart or program.
                                    enum:
                                    - deny
                                    - warn
                                    - "off"
                                    type: string
                                  volume-changed:
                                    description: A PersistentVolume's source or mode changes.
                                    enum:
                                    - deny
                                    - warn
                                    - "off"
                                    type: string
                                type: object
                              onError:
                                description: "What to do when a look-up fails or the object cannot be read: `warn` (the default) or `deny`."
                                enum:
                                - warn
                                - deny
                                type: string
                              strict:
                                description: Deny an update even for a fault that the object already had.
                                type: boolean
                              warnOnly:
                                description: Turn every denial into a warning, whatever the other settings say.
                                type: boolean
                            type: object
                          lookups:
                            description: With false, only faults inside one object are found. With true, a look-up that the host does not grant is reported. By default those that it grants are made.
                            type: boolean
                          missing-references:
                            description: References to ConfigMaps, Secrets and other objects that do not exist
                            properties:
                              enabled:
                                description: With false, this policy is switched off.
                                type: boolean
                              levels:
                                description: Sets a finding code to `deny`, `warn` or `off`.
                                properties:
                                  hook-order:
                                    description: Helm runs a pod before it creates what the pod needs, or after it deletes it.
                                    enum:
                                    - deny
                                    - warn
                                    - "off"
                                    type: string
                                  impossible-name:
                                    description: A volume names its object by a name that no object can have.
                                    enum:
                                    - deny
                                    - warn
                                    - "off"
                                    type: string
                                  missing-claim:
                                    description: A volume names a PersistentVolumeClaim that is not there.
                                    enum:
                                    - deny
                                    - warn
                                    - "off"
                                    type: string
                                  missing-class:
                                    description: A pod names a PriorityClass or RuntimeClass that is not there.
                                    enum:
                                    - deny
                                    - warn
                                    - "off"
                                    type: string
                                  missing-config:
                                    description: A pod names a ConfigMap or Secret that is not there.
                                    enum:
                                    - deny
                                    - warn
                                    - "off"
                                    type: string
                                  missing-key:
                                    description: A pod asks for a key that its ConfigMap or Secret lacks.
                                    enum:
                                    - deny
                                    - warn
                                    - "off"
                                    type: string
                                  missing-object:
                                    description: A resource names a source, issuer, store, project or Secret that is not there.
                                    enum:
                                    - deny
                                    - warn
                                    - "off"
                                    type: string
                                  missing-service-account:
                                    description: A pod names a ServiceAccount that is not there.
                                    enum:
                                    - deny
                                    - warn
                                    - "off"
                                    type: string
                                  reserved-priority-class:
                                    description: A `priorityClassName` starts with `system-`, and is neither of the two that exist.
                                    enum:
                                    - deny
                                    - warn
                                    - "off"
                                    type: string
                                  unknown-sub-path:
                                    description: A `subPath` is none of the files of its ConfigMap, Secret or projected volume.
                                    enum:
                                    - deny
                                    - warn
                                    - "off"
                                    type: string
                                  unusable-pull-secret:
                                    description: A pull Secret has a type or content that the kubelet cannot use.
                                    enum:
                                    - deny
                                    - warn
                                    - "off"
                                    type: string
                                type: object
                              onError:
                                description: "What to do when a look-up fails or the object cannot be read: `warn` (the default) or `deny`."
                                enum:
                                - warn
                                - deny
                                type: string
                              producers:
                                description: More kinds that make objects, such as those of an in-house operator.
                                items:
                                  description: A kind of your own that makes an object, which files then need not hold.
                                  properties:
                                    anyNamespace:
                                      description: Whether it makes the object in other namespaces than its own.
                                      type: boolean
                                    field:
                                      description: The dotted path of the field with the name of what it makes. By default its own name.
                                      type: string
                                    group:
                                      description: The API group of the custom resource.
                                      type: string
                                    kind:
                                      description: Its kind.
                                      type: string
                                    makes:
                                      description: The kind that it makes, such as `Secret`.
                                      type: string
                                  required:
                                  - group
                                  - kind
                                  - makes
                                  type: object
                                type: array
                              references:
                                description: More fields of custom resources that name an object.
                                items:
                                  description: A field of your own custom resource that names an object.
                                  properties:
                                    field:
                                      description: The dotted path of a name, or of a mapping with `name` and perhaps `namespace`.
                                      type: string
                                    group:
                                      description: The API group of the custom resource.
                                      type: string
                                    kind:
                                      description: Its kind.
                                      type: string
                                    to:
                                      description: The kind that it names, such as `Secret`.
                                      type: string
                                  required:
                                  - group
                                  - kind
                                  - field
                                  - to
                                  type: object
                                type: array
                              strict:
                                description: Deny an update even for a fault that the object already had.
                                type: boolean
                              warnOnly:
                                description: Turn every denial into a warning, whatever the other settings say.
                                type: boolean
                            type: object
                          namespace-limits:
                            description: Pods that a quota, a LimitRange or Pod Security refuses
                            properties:
                              enabled:
                                description: With false, this policy is switched off.
                                type: boolean
                              levels:
                                description: Sets a finding code to `deny`, `warn` or `off`.
                                properties:
                                  claim-outside-limit-range:
                                    description: A claim template asks for more or less storage than a LimitRange allows.
                                    enum:
                                    - deny
                                    - warn
                                    - "off"
                                    type: string
                                  default-limit-below-request:
                                    description: A container without a limit requests more than a LimitRange's default limit.
                                    enum:
                                    - deny
                                    - warn
                                    - "off"
                                    type: string
                                  default-over-pod-resources:
                                    description: A LimitRange's defaults give the containers more than the pod's own `resources` allow.
                                    enum:
                                    - deny
                                    - warn
                                    - "off"
                                    type: string
                                  no-quota-for-surge:
                                    description: The replicas fit a quota, and the extra pods that an update starts with do not.
                                    enum:
                                    - deny
                                    - warn
                                    - "off"
                                    type: string
                                  outside-limit-range:
                                    description: A container or a pod breaks a LimitRange's minimum, maximum or ratio.
                                    enum:
                                    - deny
                                    - warn
                                    - "off"
                                    type: string
                                  pod-over-quota:
                                    description: One pod takes more than a whole quota allows.
                                    enum:
                                    - deny
                                    - warn
                                    - "off"
                                    type: string
                                  pod-security-forbids:
                                    description: A template sets a value that its namespace's Pod Security level forbids.
                                    enum:
                                    - deny
                                    - warn
                                    - "off"
                                    type: string
                                  pod-security-requires:
                                    description: A container lacks a setting that its namespace's `restricted` level requires.
                                    enum:
                                    - deny
                                    - warn
                                    - "off"
                                    type: string
                                  quota-needs-resources:
                                    description: A quota on CPU or memory needs a request or a limit that a container does not have.
                                    enum:
                                    - deny
                                    - warn
                                    - "off"
                                    type: string
                                  replicas-over-quota:
                                    description: A workload's replicas take more than a whole quota allows.
                                    enum:
                                    - deny
                                    - warn
                                    - "off"
                                    type: string
                                type: object
                              onError:
                                description: "What to do when a look-up fails or the object cannot be read: `warn` (the default) or `deny`."
                                enum:
                                - warn
                                - deny
                                type: string
                              strict:
                                description: Deny an update even for a fault that the object already had.
                                type: boolean
                              warnOnly:
                                description: Turn every denial into a warning, whatever the other settings say.
                                type: boolean
                            type: object
                          network-policies:
                            description: NetworkPolicies that block what they were meant to allow
                            properties:
                              enabled:
                                description: With false, this policy is switched off.
                                type: boolean
                              levels:
                                description: Sets a finding code to `deny`, `warn` or `off`.
                                properties:
                                  blocks-api-server:
                                    description: The pods behind a webhook, APIService or conversion accept nothing from the API server.
                                    enum:
                                    - deny
                                    - warn
                                    - "off"
                                    type: string
                                  dns-tcp-only:
                                    description: A policy opens port 53 for TCP and not for UDP.
                                    enum:
                                    - deny
                                    - warn
                                    - "off"
                                    type: string
                                  egress-without-dns:
                                    description: The policies on a workload allow some egress, and none of them allows DNS.
                                    enum:
                                    - deny
                                    - warn
                                    - "off"
                                    type: string
                                  ignored-rules:
                                    description: A policy has rules for a direction that `policyTypes` leaves out.
                                    enum:
                                    - deny
                                    - warn
                                    - "off"
                                    type: string
                                  namespace-label:
                                    description: A peer selects a namespace by a `name` label that the namespace does not carry.
                                    enum:
                                    - deny
                                    - warn
                                    - "off"
                                    type: string
                                  service-port:
                                    description: A rule opens a Service's port in place of the pod's.
                                    enum:
                                    - deny
                                    - warn
                                    - "off"
                                    type: string
                                  split-peer:
                                    description: A namespace and its pods are selected in two peers, which allows the whole namespace.
                                    enum:
                                    - deny
                                    - warn
                                    - "off"
                                    type: string
                                  unknown-port-name:
                                    description: A rule opens a port by a name that the pods lack, and the port that was meant stays closed.
                                    enum:
                                    - deny
                                    - warn
                                    - "off"
                                    type: string
                                type: object
                              onError:
                                description: "What to do when a look-up fails or the object cannot be read: `warn` (the default) or `deny`."
                                enum:
                                - warn
                                - deny
                                type: string
                              strict:
                                description: Deny an update even for a fault that the object already had.
                                type: boolean
                              warnOnly:
                                description: Turn every denial into a warning, whatever the other settings say.
                                type: boolean
                            type: object
                          onError:
                            description: "What to do when a look-up fails or the object cannot be read: `warn` (the default) or `deny`."
                            enum:
                            - warn
                            - deny
                            type: string
                          pod-startup:
                            description: Pods that a kubelet or scheduler can never start
                            properties:
                              enabled:
                                description: With false, this policy is switched off.
                                type: boolean
                              levels:
                                description: Sets a finding code to `deny`, `warn` or `off`.
                                properties:
                                  decimal-file-mode:
                                    description: A file mode lacks its leading zero, and so is read as a decimal number.
                                    enum:
                                    - deny
                                    - warn
                                    - "off"
                                    type: string
                                  empty-variable-in-probe:
                                    description: An exec probe has `$(NAME)` for a variable with `valueFrom`, which expands to nothing there.
                                    enum:
                                    - deny
                                    - warn
                                    - "off"
                                    type: string
                                  field-without-class:
                                    description: A pod sets `overhead`, `priority` or `preemptionPolicy`, and names no class that gives it.
                                    enum:
                                    - deny
                                    - warn
                                    - "off"
                                    type: string
                                  file-in-config-mount:
                                    description: A single file is mounted inside a configMap, secret, downwardAPI or projected mount.
                                    enum:
                                    - deny
                                    - warn
                                    - "off"
                                    type: string
                                  gates-with-node-name:
                                    description: A pod has both `nodeName` and `schedulingGates`, which only a template may.
                                    enum:
                                    - deny
                                    - warn
                                    - "off"
                                    type: string
                                  host-network-dns:
                                    description: A pod on the host's network uses the node's resolver, and is given a Service's name to dial.
                                    enum:
                                    - deny
                                    - warn
                                    - "off"
                                    type: string
                                  image-whitespace:
                                    description: An image starts or ends with white space, which a template may have and a pod may not.
                                    enum:
                                    - deny
                                    - warn
                                    - "off"
                                    type: string
                                  impossible-node-affinity:
                                    description: No node can meet any term of the required node affinity, whatever its labels.
                                    enum:
                                    - deny
                                    - warn
                                    - "off"
                                    type: string
                                  invalid-image:
                                    description: An image reference cannot be parsed.
                                    enum:
                                    - deny
                                    - warn
                                    - "off"
                                    type: string
                                  mount-at-root:
                                    description: A volume is mounted at `/`.
                                    enum:
                                    - deny
                                    - warn
                                    - "off"
                                    type: string
                                  mount-in-read-only-volume:
                                    description: A mount lies inside an emptyDir that is mounted read-only, and that nothing fills.
                                    enum:
                                    - deny
                                    - warn
                                    - "off"
                                    type: string
                                  mount-over-token:
                                    description: A Secret or other config volume is mounted at `/run/secrets`, where the ServiceAccount's token has to go.
                                    enum:
                                    - deny
                                    - warn
                                    - "off"
                                    type: string
                                  mount-without-volume:
                                    description: A mount or a device names neither a volume nor a claim template.
                                    enum:
                                    - deny
                                    - warn
                                    - "off"
                                    type: string
                                  newline-in-name:
                                    description: The name of an object, a key or a file ends in a newline, as a YAML block leaves it.
                                    enum:
                                    - deny
                                    - warn
                                    - "off"
                                    type: string
                                  node-sysctl:
                                    description: A sysctl applies to the whole node, so no kubelet can allow it.
                                    enum:
                                    - deny
                                    - warn
                                    - "off"
                                    type: string
                                  pre-stop-outlasts-grace:
                                    description: A `preStop` hook sleeps for the whole grace period, or longer.
                                    enum:
                                    - deny
                                    - warn
                                    - "off"
                                    type: string
                                  priority-mismatch:
                                    description: A pod sets `priority` or `preemptionPolicy`, and its PriorityClass gives another value.
                                    enum:
                                    - deny
                                    - warn
                                    - "off"
                                    type: string
                                  root-with-non-root:
                                    description: A container runs as user 0 while `runAsNonRoot` holds for it.
                                    enum:
                                    - deny
                                    - warn
                                    - "off"
                                    type: string
                                  shell-syntax-in-args:
                                    description: An argument has quotes or a line continuation, and no shell reads it.
                                    enum:
                                    - deny
                                    - warn
                                    - "off"
                                    type: string
                                  sub-path-variable-missing:
                                    description: A `subPathExpr` refers to a variable that is undefined or empty.
                                    enum:
                                    - deny
                                    - warn
                                    - "off"
                                    type: string
                                  tcp-hook:
                                    description: A lifecycle hook uses `tcpSocket`, which no kubelet can run.
                                    enum:
                                    - deny
                                    - warn
                                    - "off"
                                    type: string
                                  template-leftover:
                                    description: A variable, an argument or a name holds what a Go template prints for a missing value, a map or a list.
                                    enum:
                                    - deny
                                    - warn
                                    - "off"
                                    type: string
                                  unknown-container:
                                    description: The downward API is asked for the resources of a container that the pod lacks.
                                    enum:
                                    - deny
                                    - warn
                                    - "off"
                                    type: string
                                  unknown-port-name:
                                    description: A probe or a hook names a port that its own container does not declare.
                                    enum:
                                    - deny
                                    - warn
                                    - "off"
                                    type: string
                                  unsplit-command:
                                    description: The first element of a command has white space in it, and nothing splits it.
                                    enum:
                                    - deny
                                    - warn
                                    - "off"
                                    type: string
                                  variable-defined-later:
                                    description: An `env` value refers to a variable that is defined only further down.
                                    enum:
                                    - deny
                                    - warn
                                    - "off"
                                    type: string
                                type: object
                              onError:
                                description: "What to do when a look-up fails or the object cannot be read: `warn` (the default) or `deny`."
                                enum:
                                - warn
                                - deny
                                type: string
                              strict:
                                description: Deny an update even for a fault that the object already had.
                                type: boolean
                              warnOnly:
                                description: Turn every denial into a warning, whatever the other settings say.
                                type: boolean
                            type: object
                          quantities:
                            description: Memory, CPU and storage in the wrong unit, such as 512m for 512Mi
                            properties:
                              enabled:
                                description: With false, this policy is switched off.
                                type: boolean
                              levels:
                                description: Sets a finding code to `deny`, `warn` or `off`.
                                properties:
                                  huge-cpu:
                                    description: A pod asks for a million CPUs or more, as with `250M` or `100Mi`.
                                    enum:
                                    - deny
                                    - warn
                                    - "off"
                                    type: string
                                  invalid-gomemlimit:
                                    description: "`GOMEMLIMIT` has a value that Go refuses, such as `512Mi` for `512MiB`."
                                    enum:
                                    - deny
                                    - warn
                                    - "off"
                                    type: string
                                  namespace-unit:
                                    description: A LimitRange or a ResourceQuota has memory or storage in bytes, or CPUs in millions.
                                    enum:
                                    - deny
                                    - warn
                                    - "off"
                                    type: string
                                  tiny-gomemlimit:
                                    description: "`GOMEMLIMIT` is a number of megabytes, which Go reads as bytes."
                                    enum:
                                    - deny
                                    - warn
                                    - "off"
                                    type: string
                                  tiny-memory-limit:
                                    description: A memory limit is under 1Mi, as `400m` and `512` are.
                                    enum:
                                    - deny
                                    - warn
                                    - "off"
                                    type: string
                                  tiny-memory-request:
                                    description: A memory request is under 1M, and so reserves nothing.
                                    enum:
                                    - deny
                                    - warn
                                    - "off"
                                    type: string
                                  tiny-storage-limit:
                                    description: An emptyDir's `sizeLimit`, or a limit on `ephemeral-storage`, is a few bytes.
                                    enum:
                                    - deny
                                    - warn
                                    - "off"
                                    type: string
                                type: object
                              onError:
                                description: "What to do when a look-up fails or the object cannot be read: `warn` (the default) or `deny`."
                                enum:
                                - warn
                                - deny
                                type: string
                              strict:
                                description: Deny an update even for a fault that the object already had.
                                type: boolean
                              warnOnly:
                                description: Turn every denial into a warning, whatever the other settings say.
                                type: boolean
                            type: object
                          rbac-grants:
                            description: Roles and bindings that grant nothing
                            properties:
                              enabled:
                                description: With false, this policy is switched off.
                                type: boolean
                              leftovers:
                                description: Also report the dead entries that are usually harmless in a working role.
                                type: boolean
                              levels:
                                description: Sets a finding code to `deny`, `warn` or `off`.
                                properties:
                                  binds-default-account:
                                    description: A binding names the `default` ServiceAccount, and the workloads there run under another.
                                    enum:
                                    - deny
                                    - warn
                                    - "off"
                                    type: string
                                  cluster-resource-in-role:
                                    description: A Role names a resource that is in no namespace.
                                    enum:
                                    - deny
                                    - warn
                                    - "off"
                                    type: string
                                  create-with-names:
                                    description: A rule has `create` under `resourceNames`, for objects that do not exist yet.
                                    enum:
                                    - deny
                                    - warn
                                    - "off"
                                    type: string
                                  deletecollection-with-names:
                                    description: A rule's only way to delete is `deletecollection`, under `resourceNames`.
                                    enum:
                                    - deny
                                    - warn
                                    - "off"
                                    type: string
                                  missing-account:
                                    description: A binding names a ServiceAccount that is not there, and a workload runs under one like it.
                                    enum:
                                    - deny
                                    - warn
                                    - "off"
                                    type: string
                                  missing-role:
                                    description: A binding names a role that is not there.
                                    enum:
                                    - deny
                                    - warn
                                    - "off"
                                    type: string
                                  misspelt-name:
                                    description: An entry of `resourceNames` is no object's name, and is nearly that of one.
                                    enum:
                                    - deny
                                    - warn
                                    - "off"
                                    type: string
                                  misspelt-resource:
                                    description: A rule has a kind, a short name or a misspelling in place of a resource's plural.
                                    enum:
                                    - deny
                                    - warn
                                    - "off"
                                    type: string
                                  misspelt-verb:
                                    description: A rule has a verb that is only like one that requests have.
                                    enum:
                                    - deny
                                    - warn
                                    - "off"
                                    type: string
                                  partial-wildcard:
                                    description: A rule has a `*` where RBAC takes it as a plain character.
                                    enum:
                                    - deny
                                    - warn
                                    - "off"
                                    type: string
                                  user-for-account:
                                    description: A binding has a `User` with the bare name of a workload's ServiceAccount.
                                    enum:
                                    - deny
                                    - warn
                                    - "off"
                                    type: string
                                  wrong-group:
                                    description: A rule names a resource, and not the API group that has it.
                                    enum:
                                    - deny
                                    - warn
                                    - "off"
                                    type: string
                                type: object
                              onError:
                                description: "What to do when a look-up fails or the object cannot be read: `warn` (the default) or `deny`."
                                enum:
                                - warn
                                - deny
                                type: string
                              strict:
                                description: Deny an update even for a fault that the object already had.
                                type: boolean
                              warnOnly:
                                description: Turn every denial into a warning, whatever the other settings say.
                                type: boolean
                            type: object
                          rollout-deadlock:
                            description: Rolling updates whose new pods can never start
                            properties:
                              enabled:
                                description: With false, this policy is switched off.
                                type: boolean
                              levels:
                                description: Sets a finding code to `deny`, `warn` or `off`.
                                properties:
                                  daemonset-surge:
                                    description: A DaemonSet starts each new pod beside the old one, and the two cannot share a node.
                                    enum:
                                    - deny
                                    - warn
                                    - "off"
                                    type: string
                                  no-room-to-surge:
                                    description: An update needs an extra pod, and the old pods fill every node or zone that it may use.
                                    enum:
                                    - deny
                                    - warn
                                    - "off"
                                    type: string
                                  read-write-once:
                                    description: Two pods of a workload need a ReadWriteOnce claim at once, and may land on different nodes.
                                    enum:
                                    - deny
                                    - warn
                                    - "off"
                                    type: string
                                  read-write-once-pod:
                                    description: Two pods of a workload need a ReadWriteOncePod claim at once.
                                    enum:
                                    - deny
                                    - warn
                                    - "off"
                                    type: string
                                  too-many-replicas:
                                    description: A workload's pods exclude each other, and outnumber the nodes or zones that they may use.
                                    enum:
                                    - deny
                                    - warn
                                    - "off"
                                    type: string
                                type: object
                              onError:
                                description: "What to do when a look-up fails or the object cannot be read: `warn` (the default) or `deny`."
                                enum:
                                - warn
                                - deny
                                type: string
                              strict:
                                description: Deny an update even for a fault that the object already had.
                                type: boolean
                              warnOnly:
                                description: Turn every denial into a warning, whatever the other settings say.
                                type: boolean
                            type: object
                          route-backends:
                            description: Ingresses and routes that reach no Service
                            properties:
                              enabled:
                                description: With false, this policy is switched off.
                                type: boolean
                              levels:
                                description: Sets a finding code to `deny`, `warn` or `off`.
                                properties:
                                  duplicate-path:
                                    description: Two Ingresses of one class send the same host and path to different Services.
                                    enum:
                                    - deny
                                    - warn
                                    - "off"
                                    type: string
                                  missing-gateway:
                                    description: A route attaches to a Gateway that is not there.
                                    enum:
                                    - deny
                                    - warn
                                    - "off"
                                    type: string
                                  missing-grant:
                                    description: A reference into another namespace has no ReferenceGrant there.
                                    enum:
                                    - deny
                                    - warn
                                    - "off"
                                    type: string
                                  missing-service:
                                    description: A route leads to a Service that is not there.
                                    enum:
                                    - deny
                                    - warn
                                    - "off"
                                    type: string
                                  no-listener:
                                    description: No listener of a route's Gateway takes the route.
                                    enum:
                                    - deny
                                    - warn
                                    - "off"
                                    type: string
                                  tls-host-mismatch:
                                    description: An Ingress orders a certificate for a host that it does not serve, and none for one that it does.
                                    enum:
                                    - deny
                                    - warn
                                    - "off"
                                    type: string
                                  unknown-port:
                                    description: A route asks for a port that its Service does not have.
                                    enum:
                                    - deny
                                    - warn
                                    - "off"
                                    type: string
                                type: object
                              onError:
                                description: "What to do when a look-up fails or the object cannot be read: `warn` (the default) or `deny`."
                                enum:
                                - warn
                                - deny
                                type: string
                              producers:
                                description: More kinds that make Services or Gateways, such as those of an in-house operator.
                                items:
                                  description: A kind of your own that makes an object, which files then need not hold.
                                  properties:
                                    anyNamespace:
                                      description: Whether it makes the object in other namespaces than its own.
                                      type: boolean
                                    field:
                                      description: The dotted path of the field with the name of what it makes. By default its own name.
                                      type: string
                                    group:
                                      description: The API group of the custom resource.
                                      type: string
                                    kind:
                                      description: Its kind.
                                      type: string
                                    makes:
                                      description: The kind that it makes, such as `Secret`.
                                      type: string
                                  required:
                                  - group
                                  - kind
                                  - makes
                                  type: object
                                type: array
                              strict:
                                description: Deny an update even for a fault that the object already had.
                                type: boolean
                              warnOnly:
                                description: Turn every denial into a warning, whatever the other settings say.
                                type: boolean
                            type: object
                          service-backends:
                            description: Services that reach no pod, or the wrong ones
                            properties:
                              enabled:
                                description: With false, this policy is switched off.
                                type: boolean
                              levels:
                                description: Sets a finding code to `deny`, `warn` or `off`.
                                properties:
                                  probe-on-service-port:
                                    description: A probe dials the Service's port in place of the container's.
                                    enum:
                                    - deny
                                    - warn
                                    - "off"
                                    type: string
                                  selects-job-pods:
                                    description: A Service selects a Job's pods beside those that serve it.
                                    enum:
                                    - deny
                                    - warn
                                    - "off"
                                    type: string
                                  selects-nothing:
                                    description: A Service's selector matches no pod.
                                    enum:
                                    - deny
                                    - warn
                                    - "off"
                                    type: string
                                  selects-other-workload:
                                    description: A Service also selects a workload that declares only other ports.
                                    enum:
                                    - deny
                                    - warn
                                    - "off"
                                    type: string
                                  service-name-mismatch:
                                    description: A StatefulSet's `serviceName` is not the name of the headless Service that selects it.
                                    enum:
                                    - deny
                                    - warn
                                    - "off"
                                    type: string
                                  unknown-target-port:
                                    description: A `targetPort` names a port that no selected pod declares.
                                    enum:
                                    - deny
                                    - warn
                                    - "off"
                                    type: string
                                  wrong-target-port:
                                    description: A Service's only port leads to another number than the one that its pods declare and probe.
                                    enum:
                                    - deny
                                    - warn
                                    - "off"
                                    type: string
                                type: object
                              onError:
                                description: "What to do when a look-up fails or the object cannot be read: `warn` (the default) or `deny`."
                                enum:
                                - warn
                                - deny
                                type: string
                              strict:
                                description: Deny an update even for a fault that the object already had.
                                type: boolean
                              warnOnly:
                                description: Turn every denial into a warning, whatever the other settings say.
                                type: boolean
                            type: object
                          strict:
                            description: Deny an update even for a fault that the object already had.
                            type: boolean
                          warnOnly:
                            description: Turn every denial into a warning, whatever the other settings say.
                            type: boolean
                          workload-controllers:
                            description: Names, labels and schedules that stop a workload from making pods
                            properties:
                              enabled:
                                description: With false, this policy is switched off.
                                type: boolean
                              levels:
                                description: Sets a finding code to `deny`, `warn` or `off`.
                                properties:
                                  generated-label-in-selector:
                                    description: A workload's selector needs a value for a label that its controller overwrites.
                                    enum:
                                    - deny
                                    - warn
                                    - "off"
                                    type: string
                                  illegal-template-metadata:
                                    description: A template has a finalizer, label or annotation key that the pod, Job or claim made from it may not have.
                                    enum:
                                    - deny
                                    - warn
                                    - "off"
                                    type: string
                                  impossible-date:
                                    description: A CronJob's schedule names a day that none of its months has.
                                    enum:
                                    - deny
                                    - warn
                                    - "off"
                                    type: string
                                  indexed-job-name:
                                    description: A CronJob's name is too long, or has a dot, for the host names of its Indexed Job.
                                    enum:
                                    - deny
                                    - warn
                                    - "off"
                                    type: string
                                  reserved-job-label:
                                    description: A CronJob's pod template sets `job-name` or `controller-uid`, which each Job sets itself.
                                    enum:
                                    - deny
                                    - warn
                                    - "off"
                                    type: string
                                  statefulset-name-too-long:
                                    description: A StatefulSet's name leaves no room for the hash in its pods' revision label.
                                    enum:
                                    - deny
                                    - warn
                                    - "off"
                                    type: string
                                  zero-starting-deadline:
                                    description: "A CronJob has `startingDeadlineSeconds: 0`."
                                    enum:
                                    - deny
                                    - warn
                                    - "off"
                                    type: string
                                type: object
                              onError:
                                description: "What to do when a look-up fails or the object cannot be read: `warn` (the default) or `deny`."
                                enum:
                                - warn
                                - deny
                                type: string
                              strict:
                                description: Deny an update even for a fault that the object already had.
                                type: boolean
                              warnOnly:
                                description: Turn every denial into a warning, whatever the other settings say.
                                type: boolean
                            type: object
                        type: object
                    type: object
                  field-types:
                    properties:
                      kinds:
                        description: The kinds to ask it about, as in `match.kinds`.
                        items:
                          properties:
                            apiGroups:
                              items:
                                type: string
                              type: array
                            kinds:
                              items:
                                type: string
                              type: array
                          type: object
                        type: array
                      settings:
                        description: Wrong types in custom resources, at paths that you configure
                        properties:
                          levels:
                            description: Sets a finding code to `deny`, `warn` or `off`.
                            properties:
                              wrong-type:
                                description: A value that a rule's path selects has a type that it does not allow.
                                enum:
                                - deny
                                - warn
                                - "off"
                                type: string
                            type: object
                          onError:
                            description: "What to do when a look-up fails or the object cannot be read: `warn` (the default) or `deny`."
                            enum:
                            - warn
                            - deny
                            type: string
                          rules:
                            description: The fields to check, each with a kind, a path and the types allowed there. With no rules the policy does nothing.
                            items:
                              properties:
                                apiVersion:
                                  description: Such as `example.com/v1`, or `example.com/*` for every version. If left out, the kind is checked in any group.
                                  type: string
                                kind:
                                  description: Such as `Widget`.
                                  type: string
                                path:
                                  description: An RFC 9535 JSONPath from the object's root. Where it selects nothing, the object passes.
                                  type: string
                                resource:
                                  description: The kind's plural, such as `widgets`. Only the chart reads it, to write webhook rules.
                                  type: string
                                types:
                                  description: One or more of `string`, `number`, `integer`, `boolean`, `array`, `object` and `null`.
                                  items:
                                    enum:
                                    - string
                                    - number
                                    - integer
                                    - boolean
                                    - array
                                    - object
                                    - "null"
                                    type: string
                                  type: array
                              required:
                              - kind
                              - path
                              - types
                              type: object
                            type: array
                          strict:
                            description: Deny an update even for a fault that the object already had.
                            type: boolean
                          warnOnly:
                            description: Turn every denial into a warning, whatever the other settings say.
                            type: boolean
                        type: object
                    required:
                    - kinds
                    type: object
                  gatekeeper-exemptions:
                    properties:
                      settings:
                        description: Namespace exemptions from Gatekeeper that lack their flag or their label
                        properties:
                          criticalNamespacePrefixes:
                            description: More critical namespaces, by the start of their name.
                            items:
                              type: string
                            type: array
                          criticalNamespaceSelector:
                            description: More critical namespaces, by a label selector. An empty one adds none.
                            properties:
                              matchExpressions:
                                description: Requirements that its labels must meet.
                                items:
                                  properties:
                                    key:
                                      description: The label.
                                      type: string
                                    operator:
                                      description: "`In`, `NotIn`, `Exists` or `DoesNotExist`."
                                      type: string
                                    values:
                                      description: For `In` and `NotIn`.
                                      items:
                                        type: string
                                      type: array
                                  required:
                                  - key
                                  - operator
                                  type: object
                                type: array
                              matchLabels:
                                additionalProperties:
                                  type: string
                                description: Labels that the namespace must carry.
                                type: object
                            type: object
                          criticalNamespaces:
                            description: Namespaces that must work while Gatekeeper is down, besides `kube-system`.
                            items:
                              type: string
                            type: array
                          exemptNamespacePrefixes:
                            description: The values of its `--exempt-namespace-prefix` flags.
                            items:
                              type: string
                            type: array
                          exemptNamespaceSuffixes:
                            description: The values of its `--exempt-namespace-suffix` flags.
                            items:
                              type: string
                            type: array
                          exemptNamespaces:
                            description: The values of Gatekeeper's `--exempt-namespace` flags. If this or one of the next two is set, even to an empty list, Gatekeeper counts as installed and its Deployment is not read.
                            items:
                              type: string
                            type: array
                          levels:
                            description: Sets a finding code to `deny`, `warn` or `off`.
                            properties:
                              chart-label-without-flag:
                                description: The chart's values label a namespace, and add no flag for it.
                                enum:
                                - deny
                                - warn
                                - "off"
                                type: string
                              config-exclusion-only:
                                description: Only Gatekeeper's Config excludes a critical namespace, which does not outlast an outage.
                                enum:
                                - deny
                                - warn
                                - "off"
                                type: string
                              critical-intercepted:
                                description: Requests in a critical namespace still go through Gatekeeper's webhooks.
                                enum:
                                - deny
                                - warn
                                - "off"
                                type: string
                              empty-flag:
                                description: An empty prefix or suffix lets every namespace exempt itself.
                                enum:
                                - deny
                                - warn
                                - "off"
                                type: string
                              flag-dropped:
                                description: An update of Gatekeeper's Deployment drops a flag on which a labelled namespace relies.
                                enum:
                                - deny
                                - warn
                                - "off"
                                type: string
                              flag-rolling-out:
                                description: A namespace gets the ignore label while Gatekeeper's older pods still answer.
                                enum:
                                - deny
                                - warn
                                - "off"
                                type: string
                              ignored-chart-value:
                                description: An exemption key in the values of Gatekeeper's chart is misspelt or misplaced.
                                enum:
                                - deny
                                - warn
                                - "off"
                                type: string
                              label-without-flag:
                                description: A namespace has the ignore label, and no flag of Gatekeeper's permits it.
                                enum:
                                - deny
                                - warn
                                - "off"
                                type: string
                              literal-flag:
                                description: An exemption holds a comma, a `*`, a space or a quote, which Gatekeeper takes literally.
                                enum:
                                - deny
                                - warn
                                - "off"
                                type: string
                            type: object
                          onError:
                            description: "What to do when a look-up fails or the object cannot be read: `warn` (the default) or `deny`."
                            enum:
                            - warn
                            - deny
                            type: string
                          strict:
                            description: Deny an update even for a fault that the object already had.
                            type: boolean
                          warnOnly:
                            description: Turn every denial into a warning, whatever the other settings say.
                            type: boolean
                        type: object
                    type: object
                  kubelet-settings:
                    properties:
                      settings:
                        description: Kubelet settings that are refused later, ignored, or fatal
                        properties:
                          kubernetesVersion:
                            description: The Kubernetes release of the nodes, such as "1.33", for kubeadm's ConfigMap and KubeletConfiguration files.
                            type: string
                          levels:
                            description: Sets a finding code to `deny`, `warn` or `off`.
                            properties:
                              conflicting-settings:
                                description: A setting contradicts another, or the default of another.
                                enum:
                                - deny
                                - warn
                                - "off"
                                type: string
                              dropped-eviction-defaults:
                                description: "`evictionHard` lists some signals, which leaves the others without a threshold."
                                enum:
                                - deny
                                - warn
                                - "off"
                                type: string
                              harmful-value:
                                description: A valid value makes the kubelet evict pods without end, or stop rotating logs.
                                enum:
                                - deny
                                - warn
                                - "off"
                                type: string
                              ignored-value:
                                description: A value is accepted, and then replaced by another.
                                enum:
                                - deny
                                - warn
                                - "off"
                                type: string
                              invalid-eviction:
                                description: An eviction signal, threshold, grace period or minimum reclaim is invalid.
                                enum:
                                - deny
                                - warn
                                - "off"
                                type: string
                              invalid-reservation:
                                description: A reserved resource or amount is invalid, or reserved memory does not add up.
                                enum:
                                - deny
                                - warn
                                - "off"
                                type: string
                              invalid-value:
                                description: A value is out of range, or not one that the kubelet knows.
                                enum:
                                - deny
                                - warn
                                - "off"
                                type: string
                              misplaced-key:
                                description: A key is at the wrong depth, and is ignored.
                                enum:
                                - deny
                                - warn
                                - "off"
                                type: string
                              missing-grace-period:
                                description: A soft eviction threshold has no grace period.
                                enum:
                                - deny
                                - warn
                                - "off"
                                type: string
                              missing-setting:
                                description: A setting needs another, which is not set.
                                enum:
                                - deny
                                - warn
                                - "off"
                                type: string
                              refused-field:
                                description: OpenShift's operator refuses a field or its value, and then applies none of the object.
                                enum:
                                - deny
                                - warn
                                - "off"
                                type: string
                              unknown-key:
                                description: A key is not one of the kubelet's, and is ignored.
                                enum:
                                - deny
                                - warn
                                - "off"
                                type: string
                              wrong-type:
                                description: A value cannot be decoded as its field's type.
                                enum:
                                - deny
                                - warn
                                - "off"
                                type: string
                            type: object
                          onError:
                            description: "What to do when a look-up fails or the object cannot be read: `warn` (the default) or `deny`."
                            enum:
                            - warn
                            - deny
                            type: string
                          openshiftVersion:
                            description: The OpenShift release, such as "4.20", for KubeletConfigs.
                            type: string
                          strict:
                            description: Deny an update even for a fault that the object already had.
                            type: boolean
                          warnOnly:
                            description: Turn every denial into a warning, whatever the other settings say.
                            type: boolean
                        type: object
                    type: object
                  kubeletconfig-pools:
                    properties:
                      settings:
                        description: OpenShift node configs that miss their pool or override each other
                        properties:
                          levels:
                            description: Sets a finding code to `deny`, `warn` or `off`.
                            properties:
                              empty-selector:
                                description: A selector is empty, which the operator takes for nothing. On a pool, a warning.
                                enum:
                                - deny
                                - warn
                                - "off"
                                type: string
                              invalid-selector:
                                description: A selector has an illegal key, value or operator, or values that do not fit the operator.
                                enum:
                                - deny
                                - warn
                                - "off"
                                type: string
                              missing-selector:
                                description: A config has no pool selector, so it is never applied.
                                enum:
                                - deny
                                - warn
                                - "off"
                                type: string
                              name-not-a-role:
                                description: A config targets a pool that does not select its own name as a role, so it has no effect.
                                enum:
                                - deny
                                - warn
                                - "off"
                                type: string
                              no-pool:
                                description: A config's selector matches no pool.
                                enum:
                                - deny
                                - warn
                                - "off"
                                type: string
                              pool-dropped:
                                description: A pool stops matching an applied config, and keeps its settings until some later upgrade.
                                enum:
                                - deny
                                - warn
                                - "off"
                                type: string
                              pool-missed:
                                description: A pool matches a config that was applied before it did, and the operator does not notice.
                                enum:
                                - deny
                                - warn
                                - "off"
                                type: string
                              settings-discarded:
                                description: Two configs share a pool, and the later one discards settings of the earlier.
                                enum:
                                - deny
                                - warn
                                - "off"
                                type: string
                              too-many-configs:
                                description: A pool has no room for another config. A warning unless the last suffix is seen to be taken.
                                enum:
                                - deny
                                - warn
                                - "off"
                                type: string
                            type: object
                          onError:
                            description: "What to do when a look-up fails or the object cannot be read: `warn` (the default) or `deny`."
                            enum:
                            - warn
                            - deny
                            type: string
                          strict:
                            description: Deny an update even for a fault that the object already had.
                            type: boolean
                          warnOnly:
                            description: Turn every denial into a warning, whatever the other settings say.
                            type: boolean
                        type: object
                    type: object
                  pod-mutators:
                    properties:
                      settings:
                        description: Mutators that rewrite immutable pod fields on update
                        properties:
                          gatekeeperVersion:
                            description: The Gatekeeper release, such as `"3.21"`. Before 3.23 `applyTo.operations` is dropped, so a mutator that relies on it is reported. If unset, the field is taken to work.
                            type: string
                          levels:
                            description: Sets a finding code to `deny`, `warn` or `off`.
                            properties:
                              immutable-field:
                                description: A mutator writes an immutable pod field on UPDATE.
                                enum:
                                - deny
                                - warn
                                - "off"
                                type: string
                              opaque-mutator:
                                description: A mutator whose patches cannot be read gets pod updates, and no match condition narrows it.
                                enum:
                                - deny
                                - warn
                                - "off"
                                type: string
                            type: object
                          onError:
                            description: "What to do when a look-up fails or the object cannot be read: `warn` (the default) or `deny`."
                            enum:
                            - warn
                            - deny
                            type: string
                          strict:
                            description: Deny an update even for a fault that the object already had.
                            type: boolean
                          warnOnly:
                            description: Turn every denial into a warning, whatever the other settings say.
                            type: boolean
                        type: object
                    type: object
                  selector-values:
                    properties:
                      settings:
                        description: Non-string or illegal values in selectors, labels and annotations
                        properties:
                          levels:
                            description: Sets a finding code to `deny`, `warn` or `off`.
                            properties:
                              illegal-key:
                                description: A label or a selector has a key that no label can have.
                                enum:
                                - deny
                                - warn
                                - "off"
                                type: string
                              illegal-value:
                                description: A label or a selector has a value that no label can have.
                                enum:
                                - deny
                                - warn
                                - "off"
                                type: string
                              not-a-string:
                                description: A label, annotation or selector value is no string.
                                enum:
                                - deny
                                - warn
                                - "off"
                                type: string
                              null-value:
                                description: A value in `matchLabels` is null.
                                enum:
                                - deny
                                - warn
                                - "off"
                                type: string
                              selector-as-list:
                                description: A selector is written as a list where one object belongs.
                                enum:
                                - deny
                                - warn
                                - "off"
                                type: string
                              unknown-operator:
                                description: A requirement's operator is missing or misspelt.
                                enum:
                                - deny
                                - warn
                                - "off"
                                type: string
                              values-misfit:
                                description: A requirement's `values` do not fit its operator.
                                enum:
                                - deny
                                - warn
                                - "off"
                                type: string
                            type: object
                          onError:
                            description: "What to do when a look-up fails or the object cannot be read: `warn` (the default) or `deny`."
                            enum:
                            - warn
                            - deny
                            type: string
                          strict:
                            description: Deny an update even for a fault that the object already had.
                            type: boolean
                          warnOnly:
                            description: Turn every denial into a warning, whatever the other settings say.
                            type: boolean
                        type: object
                    type: object
                  webhook-deadlock:
                    properties:
                      settings:
                        description: Webhooks that would stop a cluster from coming back
                        properties:
                          criticalNamespaces:
                            description: "Namespaces whose pods the cluster needs to start, besides `kube-system`: those of a volume driver, say, or of a network plugin that is not recognised."
                            items:
                              type: string
                            type: array
                          kubewardenNamespace:
                            description: The namespace that Kubewarden runs in. By default it is found from Kubewarden's Services; without them it is taken to be `kubewarden`, and what depends on it is only a warning.
                            type: string
                          levels:
                            description: Sets a finding code to `deny`, `warn` or `off`.
                            properties:
                              blocks-startup:
                                description: A fail-closed webhook that runs in the cluster gates what the cluster needs to start.
                                enum:
                                - deny
                                - warn
                                - "off"
                                type: string
                              cycle:
                                description: Fail-closed webhooks gate each other's backends.
                                enum:
                                - deny
                                - warn
                                - "off"
                                type: string
                              ineffective-exclusion:
                                description: A namespace is excluded by a label that it does not carry.
                                enum:
                                - deny
                                - warn
                                - "off"
                                type: string
                              lease-timeout:
                                description: Timeouts on the control plane's leases add up to 5 s or more, even when failing open.
                                enum:
                                - deny
                                - warn
                                - "off"
                                type: string
                              self-blocking:
                                description: A fail-closed webhook gates the creation or binding of its own backend's pods.
                                enum:
                                - deny
                                - warn
                                - "off"
                                type: string
                            type: object
                          onError:
                            description: "What to do when a look-up fails or the object cannot be read: `warn` (the default) or `deny`."
                            enum:
                            - warn
                            - deny
                            type: string
                          strict:
                            description: Deny an update even for a fault that the object already had.
                            type: boolean
                          warnOnly:
                            description: Turn every denial into a warning, whatever the other settings say.
                            type: boolean
                        type: object
                    type: object
                type: object
              report:
                description: Which findings this constraint reports.
                enum:
                - denials
                - warnings
                type: string
            required:
            - report
            type: object
    targets:
    - rego: |
        package pitfall
        
        import future.keywords.contains
        import future.keywords.if
        import future.keywords.in
        
        policies := {
          "cgroup-driver": {
            "operations": [
              "CREATE",
              "UPDATE"
            ],
            "routes": [
              {
                "excludedNamespaces": [],
                "kinds": [
                  {
                    "apiGroups": [
                      "machineconfiguration.openshift.io"
                    ],
                    "kinds": [
                      "MachineConfig"
                    ]
                  }
                ],
                "labels": {}
              },
              {
                "excludedNamespaces": [],
                "kinds": [
                  {
                    "apiGroups": [
                      "bootstrap.cluster.x-k8s.io"
                    ],
                    "kinds": [
                      "KubeadmConfig",
                      "KubeadmConfigTemplate"
                    ]
                  }
                ],
                "labels": {}
              },
              {
                "excludedNamespaces": [],
                "kinds": [
                  {
                    "apiGroups": [
                      "bootstrap.cluster.x-k8s.io"
                    ],
                    "kinds": [
                      "KubeadmConfig",
                      "KubeadmConfigTemplate"
                    ]
                  }
                ],
                "labels": {}
              },
              {
                "excludedNamespaces": [],
                "kinds": [
                  {
                    "apiGroups": [
                      "controlplane.cluster.x-k8s.io"
                    ],
                    "kinds": [
                      "KubeadmControlPlane",
                      "KubeadmControlPlaneTemplate"
                    ]
                  }
                ],
                "labels": {}
              },
              {
                "excludedNamespaces": [],
                "kinds": [
                  {
                    "apiGroups": [
                      "controlplane.cluster.x-k8s.io"
                    ],
                    "kinds": [
                      "KubeadmControlPlane",
                      "KubeadmControlPlaneTemplate"
                    ]
                  }
                ],
                "labels": {}
              },
              {
                "excludedNamespaces": [],
                "kinds": [
                  {
                    "apiGroups": [
                      ""
                    ],
                    "kinds": [
                      "ConfigMap"
                    ]
                  }
                ],
                "labels": {},
                "object": [
                  "kube-system",
                  "kubelet-config"
                ]
              }
            ],
            "skippedGroups": [],
            "subresources": [],
            "writtenSpecsOnly": false
          },
          "embedded-config": {
            "operations": [
              "CREATE",
              "UPDATE"
            ],
            "routes": [
              {
                "excludedNamespaces": [],
                "kinds": [
                  {
                    "apiGroups": [
                      ""
                    ],
                    "kinds": [
                      "ConfigMap"
                    ]
                  }
                ],
                "labels": {},
                "object": [
                  "kube-system",
                  "coredns"
                ]
              },
              {
                "excludedNamespaces": [],
                "kinds": [
                  {
                    "apiGroups": [
                      ""
                    ],
                    "kinds": [
                      "ConfigMap"
                    ]
                  }
                ],
                "labels": {},
                "object": [
                  "kube-system",
                  "aws-auth"
                ]
              }
            ],
            "skippedGroups": [],
            "subresources": [],
            "writtenSpecsOnly": false
          },
          "everyday": {
            "operations": [
              "CREATE",
              "UPDATE"
            ],
            "routes": [
              {
                "excludedNamespaces": [
                  "kube-system"
                ],
                "kinds": [
                  {
                    "apiGroups": [
                      ""
                    ],
                    "kinds": [
                      "LimitRange",
                      "ReplicationController",
                      "ResourceQuota",
                      "Service"
                    ]
                  },
                  {
                    "apiGroups": [
                      "apps"
                    ],
                    "kinds": [
                      "DaemonSet",
                      "Deployment",
                      "ReplicaSet",
                      "StatefulSet"
                    ]
                  },
                  {
                    "apiGroups": [
                      "autoscaling"
                    ],
                    "kinds": [
                      "HorizontalPodAutoscaler"
                    ]
                  },
                  {
                    "apiGroups": [
                      "batch"
                    ],
                    "kinds": [
                      "CronJob",
                      "Job"
                    ]
                  },
                  {
                    "apiGroups": [
                      "networking.k8s.io"
                    ],
                    "kinds": [
                      "Ingress",
                      "NetworkPolicy"
                    ]
                  },
                  {
                    "apiGroups": [
                      "policy"
                    ],
                    "kinds": [
                      "PodDisruptionBudget"
                    ]
                  },
                  {
                    "apiGroups": [
                      "rbac.authorization.k8s.io"
                    ],
                    "kinds": [
                      "ClusterRole",
                      "Role"
                    ]
                  }
                ],
                "labels": {}
              },
              {
                "excludedNamespaces": [
                  "kube-system"
                ],
                "kinds": [
                  {
                    "apiGroups": [
                      "argoproj.io"
                    ],
                    "kinds": [
                      "Rollout"
                    ]
                  }
                ],
                "labels": {}
              }
            ],
            "skippedGroups": [],
            "subresources": [],
            "writtenSpecsOnly": true
          },
          "field-types": {
            "operations": [
              "CREATE",
              "UPDATE"
            ],
            "routes": [
              {
                "excludedNamespaces": [
                  "kube-system"
                ],
                "kinds": [],
                "labels": {}
              }
            ],
            "skippedGroups": [],
            "subresources": [],
            "writtenSpecsOnly": false
          },
          "gatekeeper-exemptions": {
            "operations": [
              "CREATE",
              "UPDATE"
            ],
            "routes": [
              {
                "excludedNamespaces": [],
                "kinds": [
                  {
                    "apiGroups": [
                      ""
                    ],
                    "kinds": [
                      "Namespace"
                    ]
                  }
                ],
                "labels": {}
              },
              {
                "excludedNamespaces": [],
                "kinds": [
                  {
                    "apiGroups": [
                      "apps"
                    ],
                    "kinds": [
                      "Deployment"
                    ]
                  }
                ],
                "labels": {
                  "gatekeeper.sh/operation": "webhook"
                }
              },
              {
                "excludedNamespaces": [],
                "kinds": [
                  {
                    "apiGroups": [
                      "config.gatekeeper.sh"
                    ],
                    "kinds": [
                      "Config"
                    ]
                  }
                ],
                "labels": {}
              },
              {
                "excludedNamespaces": [],
                "kinds": [
                  {
                    "apiGroups": [
                      "helm.toolkit.fluxcd.io"
                    ],
                    "kinds": [
                      "HelmRelease"
                    ]
                  }
                ],
                "labels": {}
              },
              {
                "excludedNamespaces": [],
                "kinds": [
                  {
                    "apiGroups": [
                      "argoproj.io"
                    ],
                    "kinds": [
                      "Application"
                    ]
                  }
                ],
                "labels": {}
              },
              {
                "excludedNamespaces": [],
                "kinds": [
                  {
                    "apiGroups": [
                      "helm.cattle.io"
                    ],
                    "kinds": [
                      "HelmChart"
                    ]
                  }
                ],
                "labels": {}
              }
            ],
            "skippedGroups": [],
            "subresources": [],
            "writtenSpecsOnly": false
          },
          "kubelet-settings": {
            "operations": [
              "CREATE",
              "UPDATE"
            ],
            "routes": [
              {
                "excludedNamespaces": [],
                "kinds": [
                  {
                    "apiGroups": [
                      "machineconfiguration.openshift.io"
                    ],
                    "kinds": [
                      "ContainerRuntimeConfig",
                      "KubeletConfig"
                    ]
                  }
                ],
                "labels": {}
              },
              {
                "excludedNamespaces": [],
                "kinds": [
                  {
                    "apiGroups": [
                      ""
                    ],
                    "kinds": [
                      "ConfigMap"
                    ]
                  }
                ],
                "labels": {},
                "object": [
                  "kube-system",
                  "kubelet-config"
                ]
              }
            ],
            "skippedGroups": [],
            "subresources": [],
            "writtenSpecsOnly": false
          },
          "kubeletconfig-pools": {
            "operations": [
              "CREATE",
              "UPDATE"
            ],
            "routes": [
              {
                "excludedNamespaces": [],
                "kinds": [
                  {
                    "apiGroups": [
                      "machineconfiguration.openshift.io"
                    ],
                    "kinds": [
                      "ContainerRuntimeConfig",
                      "KubeletConfig"
                    ]
                  }
                ],
                "labels": {}
              },
              {
                "excludedNamespaces": [],
                "kinds": [
                  {
                    "apiGroups": [
                      "machineconfiguration.openshift.io"
                    ],
                    "kinds": [
                      "MachineConfigPool"
                    ]
                  }
                ],
                "labels": {}
              }
            ],
            "skippedGroups": [],
            "subresources": [],
            "writtenSpecsOnly": false
          },
          "pod-mutators": {
            "operations": [
              "CREATE",
              "UPDATE"
            ],
            "routes": [
              {
                "excludedNamespaces": [],
                "kinds": [
                  {
                    "apiGroups": [
                      "admissionregistration.k8s.io"
                    ],
                    "kinds": [
                      "MutatingWebhookConfiguration"
                    ]
                  }
                ],
                "labels": {}
              },
              {
                "excludedNamespaces": [],
                "kinds": [
                  {
                    "apiGroups": [
                      "admissionregistration.k8s.io"
                    ],
                    "kinds": [
                      "MutatingAdmissionPolicy"
                    ]
                  }
                ],
                "labels": {}
              },
              {
                "excludedNamespaces": [],
                "kinds": [
                  {
                    "apiGroups": [
                      "mutations.gatekeeper.sh"
                    ],
                    "kinds": [
                      "Assign",
                      "ModifySet"
                    ]
                  }
                ],
                "labels": {}
              },
              {
                "excludedNamespaces": [],
                "kinds": [
                  {
                    "apiGroups": [
                      "policies.kubewarden.io"
                    ],
                    "kinds": [
                      "AdmissionPolicy",
                      "ClusterAdmissionPolicy"
                    ]
                  }
                ],
                "labels": {}
              },
              {
                "excludedNamespaces": [],
                "kinds": [
                  {
                    "apiGroups": [
                      "kyverno.io"
                    ],
                    "kinds": [
                      "ClusterPolicy",
                      "Policy"
                    ]
                  }
                ],
                "labels": {}
              },
              {
                "excludedNamespaces": [],
                "kinds": [
                  {
                    "apiGroups": [
                      "policies.kyverno.io"
                    ],
                    "kinds": [
                      "MutatingPolicy",
                      "NamespacedMutatingPolicy"
                    ]
                  }
                ],
                "labels": {}
              }
            ],
            "skippedGroups": [],
            "subresources": [],
            "writtenSpecsOnly": false
          },
          "selector-values": {
            "operations": [
              "CREATE",
              "UPDATE"
            ],
            "routes": [
              {
                "excludedNamespaces": [
                  "kube-system"
                ],
                "kinds": [
                  {
                    "apiGroups": [
                      "*"
                    ],
                    "kinds": [
                      "*"
                    ]
                  }
                ],
                "labels": {}
              }
            ],
            "skippedGroups": [
              "",
              "admissionregistration.k8s.io",
              "apiextensions.k8s.io",
              "apiregistration.k8s.io",
              "apps",
              "authentication.k8s.io",
              "authorization.k8s.io",
              "autoscaling",
              "batch",
              "certificates.k8s.io",
              "coordination.k8s.io",
              "discovery.k8s.io",
              "events.k8s.io",
              "flowcontrol.apiserver.k8s.io",
              "internal.apiserver.k8s.io",
              "networking.k8s.io",
              "node.k8s.io",
              "policy",
              "rbac.authorization.k8s.io",
              "resource.k8s.io",
              "scheduling.k8s.io",
              "storage.k8s.io",
              "storagemigration.k8s.io"
            ],
            "subresources": [],
            "writtenSpecsOnly": false
          },
          "webhook-deadlock": {
            "operations": [
              "CREATE",
              "UPDATE"
            ],
            "routes": [
              {
                "excludedNamespaces": [],
                "kinds": [
                  {
                    "apiGroups": [
                      "admissionregistration.k8s.io"
                    ],
                    "kinds": [
                      "MutatingWebhookConfiguration",
                      "ValidatingWebhookConfiguration"
                    ]
                  }
                ],
                "labels": {}
              },
              {
                "excludedNamespaces": [],
                "kinds": [
                  {
                    "apiGroups": [
                      "policies.kubewarden.io"
                    ],
                    "kinds": [
                      "AdmissionPolicy",
                      "AdmissionPolicyGroup",
                      "ClusterAdmissionPolicy",
                      "ClusterAdmissionPolicyGroup"
                    ]
                  }
                ],
                "labels": {}
              }
            ],
            "skippedGroups": [],
            "subresources": [],
            "writtenSpecsOnly": false
          }
        }
        
        # Gatekeeper's constraints cannot filter on these. An audit has no operation.
        is_relevant(policy) if {
          object.get(input.review, "operation", "") in array.concat(policy.operations, [""])
          object.get(input.review, "subResource", "") in array.concat(policy.subresources, [""])
          not group in policy.skippedGroups
          not input.review.object.metadata.deletionTimestamp
          meets_conditions(policy)
        }
        
        group := object.get(input.review.kind, "group", "")
        
        # What match conditions do under Kubewarden: a person or a tool wrote a new spec.
        meets_conditions(policy) if not policy.writtenSpecsOnly
        
        meets_conditions(_) if {
          spec_is_new
          not has_controller
          object.get(input.review, ["userInfo", "username"], "") != "system:apiserver"
        }
        
        spec_is_new if input.review.object.spec != object.get(input.review, ["oldObject", "spec"], null)
        
        spec_is_new if {
          input.review.object.rules != object.get(input.review, ["oldObject", "rules"], null)
          not input.review.object.aggregationRule
        }
        
        has_controller if {
          some owner in input.review.object.metadata.ownerReferences
          owner.controller == true
        }
        
        asked := sort([id | some id, _ in settings; is_relevant(policies[id])])
        
        # Both constraints send the same keys, so Gatekeeper asks once.
        reply := external_data({"provider": "pitfall", "keys": keys}) if {
          count(asked) > 0
          keys := [json.marshal({"policy": id, "settings": settings[id], "request": input.review}) |
            some id in asked
          ]
        }
        
        # The provider names each answer by the position of its key.
        answers_to(position, items) := [item[1] | some item in items; item[0] == format_int(position, 10)]
        
        verdicts[id] := verdict if {
          some position, id in asked
          [verdict] := answers_to(position, reply.responses)
          is_boolean(verdict.allowed)
        }
        
        # Anything short of a whole verdict is a failure, of that policy alone.
        failures[id] := cause(position) if {
          some position, id in asked
          not verdicts[id]
        }
        
        # The status is 0 for a cached reply.
        cause(position) := error if {
          error := answers_to(position, reply.errors)[0]
        } else := reply.system_error if {
          reply.system_error != ""
        } else := sprintf("it answered with HTTP status %v", [reply.status_code]) if {
          not reply.status_code in {0, 200}
        } else := "its reply holds no verdict"
        
        reports_failure_of(_) if input.parameters.report == "warnings"
        
        reports_failure_of(id) if {
          input.parameters.onProviderFailure == "deny"
          not settings[id].warnOnly
          not needed_to_recover
        }
        
        # Gatekeeper's own objects stay writable, so that these constraints can always be switched off.
        # So do those that network plugins write to start any pod, the provider's included.
        needed_to_recover if {
          some domain in {
            "gatekeeper.sh", "antrea.io", "cilium.io", "cni.cncf.io", "k8s.amazonaws.com", "k8s.ovn.org",
            "kubeovn.io", "projectcalico.org",
          }
          endswith(concat("", [".", group]), concat("", [".", domain]))
        }
        
        violation contains {"msg": msg} if {
          input.parameters.report == "denials"
          some verdict in verdicts
          verdict.allowed == false
          msg := object.get(verdict, "message", "refused without a reason")
        }
        
        # A module splits a long warning into pieces, which Gatekeeper would sort out of order.
        violation contains {"msg": msg} if {
          input.parameters.report == "warnings"
          some verdict in verdicts
          whole := regex.replace(concat("\n", verdict.warnings), `\n[a-z0-9/-]+ \((fix|cont\.)\): `, " ")
          some msg in split(whole, "\n")
          msg != ""
        }
        
        violation contains {"msg": msg} if {
          some id, failure in failures
          reports_failure_of(id)
          msg := sprintf("%v/not-checked: the provider failed, so nothing was checked: %v", [id, failure])
        }
        
        # The settings of each policy that is listed, and has a route for the object.
        settings[id] := object.get(entry, "settings", {}) if {
          some id, entry in input.parameters.policies
          some route in policies[id].routes
          has_kind(object.get(entry, "kinds", route.kinds))
          not namespace in route.excludedNamespaces
          [namespace, name] == object.get(route, "object", [namespace, name])
          has_labels(route.labels)
        }
        
        has_kind(entries) if {
          some entry in entries
          some api_group in entry.apiGroups
          api_group in {"*", group}
          some kind in entry.kinds
          kind in {"*", input.review.kind.kind}
        }
        
        name := object.get(input.review, ["object", "metadata", "name"], "")
        
        namespace := name if {
          [group, input.review.kind.kind] == ["", "Namespace"]
        } else := object.get(input.review, "namespace", "")
        
        # As in a constraint's selector, an update may have the labels before or after.
        has_labels(labels) if {
          some version in ["object", "oldObject"]
          found := {key: input.review[version].metadata.labels[key] | some key, _ in labels}
          found == labels
        }
      target: admission.k8s.gatekeeper.sh
