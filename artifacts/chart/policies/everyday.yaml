# Not a manifest: the templates lay the values over these objects.
# Generated from the policies' declarations.
configured: false
gatekeeper:
  kinds:
  - apiGroups:
    - ""
    kinds:
    - ReplicationController
    - Service
  - apiGroups:
    - apps
    kinds:
    - DaemonSet
    - Deployment
    - ReplicaSet
    - StatefulSet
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
    - policy
    kinds:
    - PodDisruptionBudget
  template:
    apiVersion: templates.gatekeeper.sh/v1
    kind: ConstraintTemplate
    metadata:
      annotations:
        description: The policies on workloads and what goes with them, behind one webhook
      labels:
        app.kubernetes.io/name: pitfall
        app.kubernetes.io/version: 0.1.0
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
          
          # The constraint's own match has chosen the object.
          settings[id] := object.get(input.parameters, "settings", {}) if some id, _ in policies
        target: admission.k8s.gatekeeper.sh
kubewarden:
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
  - groupVersion: policy/v1
    kindName: PodDisruptionBudget
    switch: null
  - groupVersion: v1
    kindName: ReplicationController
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
        app.kubernetes.io/version: 0.1.0
      name: pitfall-everyday
    spec:
      backgroundAudit: true
      failurePolicy: Ignore
      matchConditions:
      - expression: has(object.spec) && (request.operation == 'CREATE' || !has(oldObject.spec) || object.spec != oldObject.spec)
        name: spec-is-new
      - expression: "!has(object.metadata.ownerReferences) || !object.metadata.ownerReferences.exists(owner, has(owner.controller) && owner.controller)"
        name: has-no-controller
      matchPolicy: Equivalent
      mode: protect
      module: registry://registry.example.com/everyday:v0.1.0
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
        - policy
        apiVersions:
        - v1
        operations:
        - CREATE
        - UPDATE
        resources:
        - poddisruptionbudgets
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
        - services
      settings:
        lookups: false
        warnOnly: true
      sideEffects: None
      timeoutEvalSeconds: 3
      timeoutSeconds: 3
  requires: null
  wildcard: false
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
    kind: Service
  resources:
  - services
members:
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
    - HorizontalPodAutoscaler
    - CronJob
    - Job
    - PodDisruptionBudget
    - ReplicationController
  pod-startup:
    lookedUp: []
    routed:
    - DaemonSet
    - Deployment
    - ReplicaSet
    - StatefulSet
    - CronJob
    - Job
    - ReplicationController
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
    - CronJob
    - Job
    - ReplicationController
    - Service
mutationSetting: null
