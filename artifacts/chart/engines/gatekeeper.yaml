# Not a manifest: the templates lay the values over these objects.
# Generated from the policies' declarations.
constraints:
- apiVersion: constraints.gatekeeper.sh/v1beta1
  kind: PitfallPolicies
  metadata:
    labels:
      app.kubernetes.io/name: pitfall
      app.kubernetes.io/version: 0.1.0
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
      app.kubernetes.io/version: 0.1.0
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
      app.kubernetes.io/version: 0.1.0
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
                          disruption-budgets:
                            description: Budgets that block every drain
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
                          lookups:
                            description: With false, only faults inside one object are found. With true, a look-up that the host does not grant is reported. By default those that it grants are made.
                            type: boolean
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
                        description: A wrong type at a path that you name, in resources without a schema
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
                        description: Gatekeeper's ignore label and its flag, out of order or out of step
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
                        description: Node configs that miss their pool or replace each other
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
                      "ReplicationController",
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
                      "policy"
                    ],
                    "kinds": [
                      "PodDisruptionBudget"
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
          input.review.object.spec != object.get(input.review, ["oldObject", "spec"], null)
          not has_controller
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
