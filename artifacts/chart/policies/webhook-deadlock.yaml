# Not a manifest: the templates lay the values over these objects.
# Generated from the policies' declarations.
configured: false
gatekeeper:
  constraints:
  - apiVersion: constraints.gatekeeper.sh/v1beta1
    kind: PitfallWebhookDeadlock
    metadata:
      labels:
        app.kubernetes.io/name: pitfall
        app.kubernetes.io/version: 0.1.0
      name: pitfall-webhook-deadlock-denials
    spec:
      enforcementAction: deny
      match:
        excludedNamespaces: []
        kinds:
        - apiGroups:
          - admissionregistration.k8s.io
          kinds:
          - MutatingWebhookConfiguration
          - ValidatingWebhookConfiguration
        - apiGroups:
          - policies.kubewarden.io
          kinds:
          - AdmissionPolicy
          - AdmissionPolicyGroup
          - ClusterAdmissionPolicy
          - ClusterAdmissionPolicyGroup
      parameters:
        onProviderFailure: warn
        report: denials
        settings:
          warnOnly: false
  - apiVersion: constraints.gatekeeper.sh/v1beta1
    kind: PitfallWebhookDeadlock
    metadata:
      labels:
        app.kubernetes.io/name: pitfall
        app.kubernetes.io/version: 0.1.0
      name: pitfall-webhook-deadlock-warnings
    spec:
      enforcementAction: warn
      match:
        excludedNamespaces: []
        kinds:
        - apiGroups:
          - admissionregistration.k8s.io
          kinds:
          - MutatingWebhookConfiguration
          - ValidatingWebhookConfiguration
        - apiGroups:
          - policies.kubewarden.io
          kinds:
          - AdmissionPolicy
          - AdmissionPolicyGroup
          - ClusterAdmissionPolicy
          - ClusterAdmissionPolicyGroup
      parameters:
        report: warnings
        settings:
          warnOnly: false
  template:
    apiVersion: templates.gatekeeper.sh/v1
    kind: ConstraintTemplate
    metadata:
      annotations:
        description: Webhooks that would stop a cluster from coming back
      labels:
        app.kubernetes.io/name: pitfall
        app.kubernetes.io/version: 0.1.0
      name: pitfallwebhookdeadlock
    spec:
      crd:
        spec:
          names:
            kind: PitfallWebhookDeadlock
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
                  description: Webhooks that would stop a cluster from coming back
                  properties:
                    criticalNamespaces:
                      description: "Namespaces whose pods the cluster needs to start, besides `kube-system`: those of the network plugin and DNS, say."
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
              required:
              - report
              type: object
      targets:
      - rego: |
          package pitfall
          
          import future.keywords.contains
          import future.keywords.if
          import future.keywords.in
          
          policy := {
            "id": "webhook-deadlock",
            "operations": [
              "CREATE",
              "UPDATE"
            ],
            "skippedGroups": [],
            "subresources": [],
            "writtenSpecsOnly": false
          }
          
          # Gatekeeper's constraints cannot filter on these. An audit has no operation.
          relevant if {
            object.get(input.review, "operation", "") in array.concat(policy.operations, [""])
            object.get(input.review, "subResource", "") in array.concat(policy.subresources, [""])
            not object.get(input.review.kind, "group", "") in policy.skippedGroups
            not input.review.object.metadata.deletionTimestamp
            meets_conditions
          }
          
          # What match conditions do under Kubewarden: a person or a tool wrote a new spec.
          meets_conditions if not policy.writtenSpecsOnly
          
          meets_conditions if {
            input.review.object.spec != object.get(input.review, ["oldObject", "spec"], null)
            not has_controller
          }
          
          has_controller if {
            some owner in input.review.object.metadata.ownerReferences
            owner.controller == true
          }
          
          # Both constraints send the same key, so Gatekeeper asks once.
          reply := external_data({"provider": "pitfall", "keys": [key]}) if {
            relevant
            key := json.marshal({
              "policy": policy.id,
              "settings": object.get(input.parameters, "settings", {}),
              "request": input.review,
            })
          }
          
          # Anything short of one whole verdict is a failure. The status is 0 for a cached reply.
          failure := reply.system_error if {
            reply.system_error != ""
          } else := reply.errors[0][1] if {
            count(reply.errors) > 0
          } else := sprintf("it answered with HTTP status %v", [reply.status_code]) if {
            not reply.status_code in {0, 200}
          } else := "its reply holds no verdict" if {
            relevant
            not answered
          }
          
          answered if {
            count(reply.responses) == 1
            is_boolean(reply.responses[0][1].allowed)
          }
          
          verdict := reply.responses[0][1] if not failure
          
          reports_failures if input.parameters.report == "warnings"
          
          reports_failures if {
            input.parameters.onProviderFailure == "deny"
            not input.parameters.settings.warnOnly
            not needed_to_recover
          }
          
          # Gatekeeper's own objects stay writable, so that these constraints can always be switched off.
          # So do those that network plugins write to start any pod, the provider's included.
          needed_to_recover if {
            some domain in {
              "gatekeeper.sh", "antrea.io", "cilium.io", "cni.cncf.io", "k8s.amazonaws.com", "k8s.ovn.org",
              "kubeovn.io", "projectcalico.org",
            }
            endswith(concat("", [".", object.get(input.review.kind, "group", "")]), concat("", [".", domain]))
          }
          
          violation contains {"msg": msg} if {
            input.parameters.report == "denials"
            verdict.allowed == false
            msg := object.get(verdict, "message", "refused without a reason")
          }
          
          # A module splits a long warning into pieces, which Gatekeeper would sort out of order.
          violation contains {"msg": msg} if {
            input.parameters.report == "warnings"
            whole := regex.replace(concat("\n", verdict.warnings), `\n[a-z0-9/-]+ \((fix|cont\.)\): `, " ")
            some msg in split(whole, "\n")
            msg != ""
          }
          
          violation contains {"msg": msg} if {
            reports_failures
            msg := sprintf("%v/not-checked: the provider failed, so nothing was checked: %v", [policy.id, failure])
          }
        target: admission.k8s.gatekeeper.sh
kubewarden:
- apis:
  - groupVersion: admissionregistration.k8s.io/v1
    kindName: ValidatingWebhookConfiguration
    switch: null
  - groupVersion: admissionregistration.k8s.io/v1
    kindName: MutatingWebhookConfiguration
    switch: null
  lateWebhook: null
  policy:
    apiVersion: policies.kubewarden.io/v1
    kind: ClusterAdmissionPolicy
    metadata:
      annotations:
        io.kubewarden.policy.category: Resource validation
        io.kubewarden.policy.description: Webhooks that would stop a cluster from coming back
      labels:
        app.kubernetes.io/name: pitfall
        app.kubernetes.io/version: 0.1.0
      name: pitfall-webhook-deadlock
    spec:
      backgroundAudit: true
      contextAwareResources:
      - apiVersion: admissionregistration.k8s.io/v1
        kind: MutatingWebhookConfiguration
      - apiVersion: admissionregistration.k8s.io/v1
        kind: ValidatingWebhookConfiguration
      - apiVersion: apps/v1
        kind: DaemonSet
      - apiVersion: apps/v1
        kind: Deployment
      - apiVersion: apps/v1
        kind: StatefulSet
      - apiVersion: policies.kubewarden.io/v1
        kind: AdmissionPolicy
      - apiVersion: policies.kubewarden.io/v1
        kind: AdmissionPolicyGroup
      - apiVersion: policies.kubewarden.io/v1
        kind: ClusterAdmissionPolicy
      - apiVersion: policies.kubewarden.io/v1
        kind: ClusterAdmissionPolicyGroup
      - apiVersion: v1
        kind: Namespace
      - apiVersion: v1
        kind: Service
      failurePolicy: Ignore
      matchPolicy: Equivalent
      mode: protect
      module: registry://registry.example.com/webhook-deadlock:v0.1.0
      mutating: false
      policyServer: default
      rules:
      - apiGroups:
        - admissionregistration.k8s.io
        apiVersions:
        - v1
        operations:
        - CREATE
        - UPDATE
        resources:
        - validatingwebhookconfigurations
      - apiGroups:
        - admissionregistration.k8s.io
        apiVersions:
        - v1
        operations:
        - CREATE
        - UPDATE
        resources:
        - mutatingwebhookconfigurations
      settings:
        warnOnly: false
      sideEffects: None
      timeoutEvalSeconds: 3
      timeoutSeconds: 3
  requires: null
  wildcard: false
- apis:
  - groupVersion: policies.kubewarden.io/v1
    kindName: ClusterAdmissionPolicy
    switch: null
  - groupVersion: policies.kubewarden.io/v1
    kindName: ClusterAdmissionPolicyGroup
    switch: null
  - groupVersion: policies.kubewarden.io/v1
    kindName: AdmissionPolicy
    switch: null
  - groupVersion: policies.kubewarden.io/v1
    kindName: AdmissionPolicyGroup
    switch: null
  lateWebhook: null
  policy:
    apiVersion: policies.kubewarden.io/v1
    kind: ClusterAdmissionPolicy
    metadata:
      annotations:
        io.kubewarden.policy.category: Resource validation
        io.kubewarden.policy.description: Webhooks that would stop a cluster from coming back
      labels:
        app.kubernetes.io/name: pitfall
        app.kubernetes.io/version: 0.1.0
      name: pitfall-webhook-deadlock-kubewarden
    spec:
      backgroundAudit: true
      contextAwareResources:
      - apiVersion: admissionregistration.k8s.io/v1
        kind: MutatingWebhookConfiguration
      - apiVersion: admissionregistration.k8s.io/v1
        kind: ValidatingWebhookConfiguration
      - apiVersion: apps/v1
        kind: DaemonSet
      - apiVersion: apps/v1
        kind: Deployment
      - apiVersion: apps/v1
        kind: StatefulSet
      - apiVersion: policies.kubewarden.io/v1
        kind: AdmissionPolicy
      - apiVersion: policies.kubewarden.io/v1
        kind: AdmissionPolicyGroup
      - apiVersion: policies.kubewarden.io/v1
        kind: ClusterAdmissionPolicy
      - apiVersion: policies.kubewarden.io/v1
        kind: ClusterAdmissionPolicyGroup
      - apiVersion: v1
        kind: Namespace
      - apiVersion: v1
        kind: Service
      failurePolicy: Ignore
      matchPolicy: Equivalent
      mode: protect
      module: registry://registry.example.com/webhook-deadlock:v0.1.0
      mutating: false
      policyServer: default
      rules:
      - apiGroups:
        - policies.kubewarden.io
        apiVersions:
        - v1
        operations:
        - CREATE
        - UPDATE
        resources:
        - clusteradmissionpolicies
      - apiGroups:
        - policies.kubewarden.io
        apiVersions:
        - v1
        operations:
        - CREATE
        - UPDATE
        resources:
        - clusteradmissionpolicygroups
      - apiGroups:
        - policies.kubewarden.io
        apiVersions:
        - v1
        operations:
        - CREATE
        - UPDATE
        resources:
        - admissionpolicies
      - apiGroups:
        - policies.kubewarden.io
        apiVersions:
        - v1
        operations:
        - CREATE
        - UPDATE
        resources:
        - admissionpolicygroups
      settings:
        warnOnly: false
      sideEffects: None
      timeoutEvalSeconds: 3
      timeoutSeconds: 3
  requires: null
  wildcard: false
lookups:
- apiGroups:
  - admissionregistration.k8s.io
  grant:
    apiVersion: admissionregistration.k8s.io/v1
    kind: MutatingWebhookConfiguration
  resources:
  - mutatingwebhookconfigurations
- apiGroups:
  - admissionregistration.k8s.io
  grant:
    apiVersion: admissionregistration.k8s.io/v1
    kind: ValidatingWebhookConfiguration
  resources:
  - validatingwebhookconfigurations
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
  - policies.kubewarden.io
  grant:
    apiVersion: policies.kubewarden.io/v1
    kind: AdmissionPolicy
  resources:
  - admissionpolicies
- apiGroups:
  - policies.kubewarden.io
  grant:
    apiVersion: policies.kubewarden.io/v1
    kind: AdmissionPolicyGroup
  resources:
  - admissionpolicygroups
- apiGroups:
  - policies.kubewarden.io
  grant:
    apiVersion: policies.kubewarden.io/v1
    kind: ClusterAdmissionPolicy
  resources:
  - clusteradmissionpolicies
- apiGroups:
  - policies.kubewarden.io
  grant:
    apiVersion: policies.kubewarden.io/v1
    kind: ClusterAdmissionPolicyGroup
  resources:
  - clusteradmissionpolicygroups
- apiGroups:
  - ""
  grant:
    apiVersion: v1
    kind: Namespace
  resources:
  - namespaces
- apiGroups:
  - ""
  grant:
    apiVersion: v1
    kind: Service
  resources:
  - services
mutationSetting: null
