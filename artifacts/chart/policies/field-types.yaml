# Not a manifest: the templates lay the values over these objects.
# Generated from the policies' declarations.
configured: true
gatekeeper:
  constraints:
  - apiVersion: constraints.gatekeeper.sh/v1beta1
    kind: PitfallFieldTypes
    metadata:
      labels:
        app.kubernetes.io/name: pitfall
        app.kubernetes.io/version: 0.1.0
      name: pitfall-field-types-denials
    spec:
      enforcementAction: deny
      match:
        excludedNamespaces:
        - kube-system
        kinds: []
      parameters:
        onProviderFailure: warn
        report: denials
        settings:
          warnOnly: false
  - apiVersion: constraints.gatekeeper.sh/v1beta1
    kind: PitfallFieldTypes
    metadata:
      labels:
        app.kubernetes.io/name: pitfall
        app.kubernetes.io/version: 0.1.0
      name: pitfall-field-types-warnings
    spec:
      enforcementAction: warn
      match:
        excludedNamespaces:
        - kube-system
        kinds: []
      parameters:
        report: warnings
        settings:
          warnOnly: false
  template:
    apiVersion: templates.gatekeeper.sh/v1
    kind: ConstraintTemplate
    metadata:
      annotations:
        description: A wrong type at a path that you name, in resources without a schema
      labels:
        app.kubernetes.io/name: pitfall
        app.kubernetes.io/version: 0.1.0
      name: pitfallfieldtypes
    spec:
      crd:
        spec:
          names:
            kind: PitfallFieldTypes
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
              - report
              type: object
      targets:
      - rego: |
          package pitfall
          
          import future.keywords.contains
          import future.keywords.if
          import future.keywords.in
          
          policy := {
            "id": "field-types",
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
- apis: []
  lateWebhook: null
  policy:
    apiVersion: policies.kubewarden.io/v1
    kind: ClusterAdmissionPolicy
    metadata:
      annotations:
        io.kubewarden.policy.category: Resource validation
        io.kubewarden.policy.description: A wrong type at a path that you name, in resources without a schema
      labels:
        app.kubernetes.io/name: pitfall
        app.kubernetes.io/version: 0.1.0
      name: pitfall-field-types
    spec:
      backgroundAudit: true
      failurePolicy: Ignore
      matchPolicy: Equivalent
      mode: protect
      module: registry://registry.example.com/field-types:v0.1.0
      mutating: false
      namespaceSelector:
        matchExpressions:
        - key: kubernetes.io/metadata.name
          operator: NotIn
          values:
          - kube-system
      policyServer: default
      rules: []
      settings:
        warnOnly: false
      sideEffects: None
      timeoutEvalSeconds: 3
      timeoutSeconds: 3
  requires: null
  wildcard: false
lookups: []
mutationSetting: null
