# Not a manifest: the templates lay the values over these objects.
# Generated from the policies' declarations.
configured: false
gatekeeper:
  kinds:
  - apiGroups:
    - ""
    kinds:
    - LimitRange
    - ReplicationController
    - ResourceQuota
    - Service
  - apiGroups:
    - apps
    kinds:
    - DaemonSet
    - Deployment
    - ReplicaSet
    - StatefulSet
  - apiGroups:
    - argoproj.io
    kinds:
    - Rollout
  - apiGroups:
    - autoscaling
    kinds:
    - HorizontalPodAutoscaler
  - apiGroups:
    - batch
    kinds:
    - CronJob
    - Job
  - apiGroups:
    - networking.k8s.io
    kinds:
    - Ingress
    - NetworkPolicy
  - apiGroups:
    - policy
    kinds:
    - PodDisruptionBudget
  - apiGroups:
    - rbac.authorization.k8s.io
    kinds:
    - ClusterRole
    - Role
  template:
    apiVersion: templates.gatekeeper.sh/v1
    kind: ConstraintTemplate
    metadata:
      annotations:
        description: The policies on workloads and what goes with them, behind one webhook
      labels:
        app.kubernetes.io/name: pitfall
        app.kubernetes.io/version: 0.2.0
      name: pitfalleveryday
    spec:
      crd:
        spec:
          names:
            kind: PitfallEveryday
          validation:
            openAPIV3Schema:
              properties:
                onProviderFailure:
                  description: With `deny`, the constraint for denials refuses what could not be checked.
                  enum:
                  - warn
                  - deny
                  type: string
                report:
                  description: Which findings this constraint reports.
                  enum:
                  - denials
                  - warnings
                  type: string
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
            "everyday": {
              "operations": [
                "CREATE",
                "UPDATE"
              ],
              "skippedGroups": [],
              "subresources": [],
              "writtenSpecsOnly": true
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
          
          # The constraint's own match has chosen the object.
          settings[id] := object.get(input.parameters, "settings", {}) if some id, _ in policies
        target: admission.k8s.gatekeeper.sh
lookups:
- apiGroups:
  - apps
  grant:
    apiVersion: apps/v1
    kind: DaemonSet
  resources:
  - daemonsets
- apiGroups:
  - apps
  grant:
    apiVersion: apps/v1
    kind: Deployment
  resources:
  - deployments
- apiGroups:
  - apps
  grant:
    apiVersion: apps/v1
    kind: StatefulSet
  resources:
  - statefulsets
- apiGroups:
  - autoscaling
  grant:
    apiVersion: autoscaling/v2
    kind: HorizontalPodAutoscaler
  resources:
  - horizontalpodautoscalers
- apiGroups:
  - batch
  grant:
    apiVersion: batch/v1
    kind: CronJob
  resources:
  - cronjobs
- apiGroups:
  - batch
  grant:
    apiVersion: batch/v1
    kind: Job
  resources:
  - jobs
- apiGroups:
  - networking.k8s.io
  grant:
    apiVersion: networking.k8s.io/v1
    kind: Ingress
  resources:
  - ingresses
- apiGroups:
  - policy
  grant:
    apiVersion: policy/v1
    kind: PodDisruptionBudget
  resources:
  - poddisruptionbudgets
- apiGroups:
  - ""
  grant:
    apiVersion: v1
    kind: LimitRange
  resources:
  - limitranges
- apiGroups:
  - ""
  grant:
    apiVersion: v1
    kind: ResourceQuota
  resources:
  - resourcequotas
- apiGroups:
  - ""
  grant:
    apiVersion: v1
    kind: Service
  resources:
  - services
members:
  apply-conflicts:
    lookedUp: []
    routed:
    - DaemonSet
    - Deployment
    - ReplicaSet
    - StatefulSet
    - Rollout
    - CronJob
    - Job
    - ReplicationController
    - Service
  autoscalers:
    lookedUp:
    - DaemonSet
    - Deployment
    - StatefulSet
    - HorizontalPodAutoscaler
    - CronJob
    - Job
    routed:
    - Deployment
    - ReplicaSet
    - StatefulSet
    - Rollout
    - HorizontalPodAutoscaler
    - ReplicationController
  disruption-budgets:
    lookedUp:
    - DaemonSet
    - Deployment
    - StatefulSet
    - HorizontalPodAutoscaler
    - CronJob
    - Job
    - PodDisruptionBudget
    routed:
    - DaemonSet
    - Deployment
    - ReplicaSet
    - StatefulSet
    - Rollout
    - HorizontalPodAutoscaler
    - CronJob
    - Job
    - PodDisruptionBudget
    - ReplicationController
  immutable-fields:
    lookedUp: []
    routed:
    - DaemonSet
    - Deployment
    - StatefulSet
  missing-references:
    lookedUp: []
    routed:
    - DaemonSet
    - Deployment
    - ReplicaSet
    - StatefulSet
    - Rollout
    - CronJob
    - Job
    - ReplicationController
  namespace-limits:
    lookedUp:
    - HorizontalPodAutoscaler
    - LimitRange
    - ResourceQuota
    routed:
    - DaemonSet
    - Deployment
    - ReplicaSet
    - StatefulSet
    - Rollout
    - CronJob
    - Job
    - ReplicationController
  network-policies:
    lookedUp: []
    routed:
    - NetworkPolicy
  pod-startup:
    lookedUp: []
    routed:
    - DaemonSet
    - Deployment
    - ReplicaSet
    - StatefulSet
    - Rollout
    - CronJob
    - Job
    - ReplicationController
  quantities:
    lookedUp: []
    routed:
    - DaemonSet
    - Deployment
    - ReplicaSet
    - StatefulSet
    - Rollout
    - CronJob
    - Job
    - LimitRange
    - ReplicationController
    - ResourceQuota
  rbac-grants:
    lookedUp: []
    routed:
    - ClusterRole
    - Role
  rollout-deadlock:
    lookedUp:
    - HorizontalPodAutoscaler
    routed:
    - DaemonSet
    - Deployment
    - ReplicaSet
    - StatefulSet
    - Rollout
    - ReplicationController
  route-backends:
    lookedUp:
    - Ingress
    - Service
    routed:
    - Ingress
    - Service
  service-backends:
    lookedUp:
    - DaemonSet
    - Deployment
    - StatefulSet
    - CronJob
    - Job
    - Service
    routed:
    - DaemonSet
    - Deployment
    - ReplicaSet
    - StatefulSet
    - Rollout
    - CronJob
    - Job
    - ReplicationController
    - Service
  workload-controllers:
    lookedUp: []
    routed:
    - DaemonSet
    - Deployment
    - ReplicaSet
    - StatefulSet
    - Rollout
    - CronJob
    - Job
    - ReplicationController
mutationSetting: null
routes:
- apis:
  - groupVersion: apps/v1
    kindName: DaemonSet
    switch: null
  - groupVersion: apps/v1
    kindName: Deployment
    switch: null
  - groupVersion: apps/v1
    kindName: ReplicaSet
    switch: null
  - groupVersion: apps/v1
    kindName: StatefulSet
    switch: null
  - groupVersion: autoscaling/v2
    kindName: HorizontalPodAutoscaler
    switch: null
  - groupVersion: batch/v1
    kindName: CronJob
    switch: null
  - groupVersion: batch/v1
    kindName: Job
    switch: null
  - groupVersion: networking.k8s.io/v1
    kindName: Ingress
    switch: null
  - groupVersion: networking.k8s.io/v1
    kindName: NetworkPolicy
    switch: null
  - groupVersion: policy/v1
    kindName: PodDisruptionBudget
    switch: null
  - groupVersion: rbac.authorization.k8s.io/v1
    kindName: ClusterRole
    switch: null
  - groupVersion: rbac.authorization.k8s.io/v1
    kindName: Role
    switch: null
  - groupVersion: v1
    kindName: LimitRange
    switch: null
  - groupVersion: v1
    kindName: ReplicationController
    switch: null
  - groupVersion: v1
    kindName: ResourceQuota
    switch: null
  - groupVersion: v1
    kindName: Service
    switch: null
  lateWebhook: null
  policy:
    apiVersion: policies.kubewarden.io/v1
    kind: ClusterAdmissionPolicy
    metadata:
      annotations:
        io.kubewarden.policy.category: Resource validation
        io.kubewarden.policy.description: The policies on workloads and what goes with them, behind one webhook
      labels:
        app.kubernetes.io/name: pitfall
        app.kubernetes.io/version: 0.2.0
      name: pitfall-everyday
    spec:
      backgroundAudit: true
      failurePolicy: Ignore
      matchConditions:
      - expression: (has(object.spec) && (request.operation == 'CREATE' || !has(oldObject.spec) || object.spec != oldObject.spec)) || (has(object.rules) && !has(object.aggregationRule) && (request.operation == 'CREATE' || !has(oldObject.rules) || object.rules != oldObject.rules))
        name: spec-is-new
      - expression: "!has(object.metadata.ownerReferences) || !object.metadata.ownerReferences.exists(owner, has(owner.controller) && owner.controller)"
        name: has-no-controller
      - expression: "!has(request.userInfo.username) || request.userInfo.username != 'system:apiserver'"
        name: not-by-api-server
      matchPolicy: Equivalent
      mode: protect
      module: registry://registry.example.com/everyday:v0.2.0
      mutating: false
      namespaceSelector:
        matchExpressions:
        - key: kubernetes.io/metadata.name
          operator: NotIn
          values:
          - kube-system
      policyServer: default
      rules:
      - apiGroups:
        - apps
        apiVersions:
        - v1
        operations:
        - CREATE
        - UPDATE
        resources:
        - daemonsets
      - apiGroups:
        - apps
        apiVersions:
        - v1
        operations:
        - CREATE
        - UPDATE
        resources:
        - deployments
      - apiGroups:
        - apps
        apiVersions:
        - v1
        operations:
        - CREATE
        - UPDATE
        resources:
        - replicasets
      - apiGroups:
        - apps
        apiVersions:
        - v1
        operations:
        - CREATE
        - UPDATE
        resources:
        - statefulsets
      - apiGroups:
        - autoscaling
        apiVersions:
        - v2
        operations:
        - CREATE
        - UPDATE
        resources:
        - horizontalpodautoscalers
      - apiGroups:
        - batch
        apiVersions:
        - v1
        operations:
        - CREATE
        - UPDATE
        resources:
        - cronjobs
      - apiGroups:
        - batch
        apiVersions:
        - v1
        operations:
        - CREATE
        - UPDATE
        resources:
        - jobs
      - apiGroups:
        - networking.k8s.io
        apiVersions:
        - v1
        operations:
        - CREATE
        - UPDATE
        resources:
        - ingresses
      - apiGroups:
        - networking.k8s.io
        apiVersions:
        - v1
        operations:
        - CREATE
        - UPDATE
        resources:
        - networkpolicies
      - apiGroups:
        - policy
        apiVersions:
        - v1
        operations:
        - CREATE
        - UPDATE
        resources:
        - poddisruptionbudgets
      - apiGroups:
        - rbac.authorization.k8s.io
        apiVersions:
        - v1
        operations:
        - CREATE
        - UPDATE
        resources:
        - clusterroles
      - apiGroups:
        - rbac.authorization.k8s.io
        apiVersions:
        - v1
        operations:
        - CREATE
        - UPDATE
        resources:
        - roles
      - apiGroups:
        - ""
        apiVersions:
        - v1
        operations:
        - CREATE
        - UPDATE
        resources:
        - limitranges
      - apiGroups:
        - ""
        apiVersions:
        - v1
        operations:
        - CREATE
        - UPDATE
        resources:
        - replicationcontrollers
      - apiGroups:
        - ""
        apiVersions:
        - v1
        operations:
        - CREATE
        - UPDATE
        resources:
        - resourcequotas
      - apiGroups:
        - ""
        apiVersions:
        - v1
        operations:
        - CREATE
        - UPDATE
        resources:
        - services
      settings:
        lookups: false
        warnOnly: true
      sideEffects: None
      timeoutEvalSeconds: 3
      timeoutSeconds: 3
  requires: null
  webhook:
    admissionReviewVersions:
    - v1
    clientConfig:
      service:
        name: pitfall
        path: /validate/everyday
        port: 443
    failurePolicy: Ignore
    matchConditions:
    - expression: (has(object.spec) && (request.operation == 'CREATE' || !has(oldObject.spec) || object.spec != oldObject.spec)) || (has(object.rules) && !has(object.aggregationRule) && (request.operation == 'CREATE' || !has(oldObject.rules) || object.rules != oldObject.rules))
      name: spec-is-new
    - expression: "!has(object.metadata.ownerReferences) || !object.metadata.ownerReferences.exists(owner, has(owner.controller) && owner.controller)"
      name: has-no-controller
    - expression: "!has(request.userInfo.username) || request.userInfo.username != 'system:apiserver'"
      name: not-by-api-server
    matchPolicy: Equivalent
    name: everyday.pitfall.admission
    namespaceSelector:
      matchExpressions:
      - key: kubernetes.io/metadata.name
        operator: NotIn
        values:
        - kube-system
    rules:
    - apiGroups:
      - apps
      apiVersions:
      - v1
      operations:
      - CREATE
      - UPDATE
      resources:
      - daemonsets
    - apiGroups:
      - apps
      apiVersions:
      - v1
      operations:
      - CREATE
      - UPDATE
      resources:
      - deployments
    - apiGroups:
      - apps
      apiVersions:
      - v1
      operations:
      - CREATE
      - UPDATE
      resources:
      - replicasets
    - apiGroups:
      - apps
      apiVersions:
      - v1
      operations:
      - CREATE
      - UPDATE
      resources:
      - statefulsets
    - apiGroups:
      - autoscaling
      apiVersions:
      - v2
      operations:
      - CREATE
      - UPDATE
      resources:
      - horizontalpodautoscalers
    - apiGroups:
      - batch
      apiVersions:
      - v1
      operations:
      - CREATE
      - UPDATE
      resources:
      - cronjobs
    - apiGroups:
      - batch
      apiVersions:
      - v1
      operations:
      - CREATE
      - UPDATE
      resources:
      - jobs
    - apiGroups:
      - networking.k8s.io
      apiVersions:
      - v1
      operations:
      - CREATE
      - UPDATE
      resources:
      - ingresses
    - apiGroups:
      - networking.k8s.io
      apiVersions:
      - v1
      operations:
      - CREATE
      - UPDATE
      resources:
      - networkpolicies
    - apiGroups:
      - policy
      apiVersions:
      - v1
      operations:
      - CREATE
      - UPDATE
      resources:
      - poddisruptionbudgets
    - apiGroups:
      - rbac.authorization.k8s.io
      apiVersions:
      - v1
      operations:
      - CREATE
      - UPDATE
      resources:
      - clusterroles
    - apiGroups:
      - rbac.authorization.k8s.io
      apiVersions:
      - v1
      operations:
      - CREATE
      - UPDATE
      resources:
      - roles
    - apiGroups:
      - ""
      apiVersions:
      - v1
      operations:
      - CREATE
      - UPDATE
      resources:
      - limitranges
    - apiGroups:
      - ""
      apiVersions:
      - v1
      operations:
      - CREATE
      - UPDATE
      resources:
      - replicationcontrollers
    - apiGroups:
      - ""
      apiVersions:
      - v1
      operations:
      - CREATE
      - UPDATE
      resources:
      - resourcequotas
    - apiGroups:
      - ""
      apiVersions:
      - v1
      operations:
      - CREATE
      - UPDATE
      resources:
      - services
    sideEffects: None
    timeoutSeconds: 3
  wildcard: false
- apis:
  - groupVersion: argoproj.io/v1alpha1
    kindName: Rollout
    switch: argoRollouts
  lateWebhook: null
  policy:
    apiVersion: policies.kubewarden.io/v1
    kind: ClusterAdmissionPolicy
    metadata:
      annotations:
        io.kubewarden.policy.category: Resource validation
        io.kubewarden.policy.description: The policies on workloads and what goes with them, behind one webhook
      labels:
        app.kubernetes.io/name: pitfall
        app.kubernetes.io/version: 0.2.0
      name: pitfall-everyday-rollouts
    spec:
      backgroundAudit: true
      failurePolicy: Ignore
      matchConditions:
      - expression: (has(object.spec) && (request.operation == 'CREATE' || !has(oldObject.spec) || object.spec != oldObject.spec)) || (has(object.rules) && !has(object.aggregationRule) && (request.operation == 'CREATE' || !has(oldObject.rules) || object.rules != oldObject.rules))
        name: spec-is-new
      - expression: "!has(object.metadata.ownerReferences) || !object.metadata.ownerReferences.exists(owner, has(owner.controller) && owner.controller)"
        name: has-no-controller
      - expression: "!has(request.userInfo.username) || request.userInfo.username != 'system:apiserver'"
        name: not-by-api-server
      matchPolicy: Equivalent
      mode: protect
      module: registry://registry.example.com/everyday:v0.2.0
      mutating: false
      namespaceSelector:
        matchExpressions:
        - key: kubernetes.io/metadata.name
          operator: NotIn
          values:
          - kube-system
      policyServer: default
      rules:
      - apiGroups:
        - argoproj.io
        apiVersions:
        - v1alpha1
        operations:
        - CREATE
        - UPDATE
        resources:
        - rollouts
      settings:
        lookups: false
        warnOnly: true
      sideEffects: None
      timeoutEvalSeconds: 3
      timeoutSeconds: 3
  requires: null
  webhook:
    admissionReviewVersions:
    - v1
    clientConfig:
      service:
        name: pitfall
        path: /validate/everyday
        port: 443
    failurePolicy: Ignore
    matchConditions:
    - expression: (has(object.spec) && (request.operation == 'CREATE' || !has(oldObject.spec) || object.spec != oldObject.spec)) || (has(object.rules) && !has(object.aggregationRule) && (request.operation == 'CREATE' || !has(oldObject.rules) || object.rules != oldObject.rules))
      name: spec-is-new
    - expression: "!has(object.metadata.ownerReferences) || !object.metadata.ownerReferences.exists(owner, has(owner.controller) && owner.controller)"
      name: has-no-controller
    - expression: "!has(request.userInfo.username) || request.userInfo.username != 'system:apiserver'"
      name: not-by-api-server
    matchPolicy: Equivalent
    name: everyday-rollouts.pitfall.admission
    namespaceSelector:
      matchExpressions:
      - key: kubernetes.io/metadata.name
        operator: NotIn
        values:
        - kube-system
    rules:
    - apiGroups:
      - argoproj.io
      apiVersions:
      - v1alpha1
      operations:
      - CREATE
      - UPDATE
      resources:
      - rollouts
    sideEffects: None
    timeoutSeconds: 3
  wildcard: false
