# What runs the policies: `kubewarden` or `gatekeeper`. It must be installed already.
engine: kubewarden

# The host and prefix that `pitfall publish` pushed to.
registry: registry.example.com

# Turns every denial into a warning. Start with this on.
warnOnly: false

# Namespaces that no policy judges. In kube-system, pods, custom resources and all that everyday
# judges are always left out.
excludedNamespaces: []

# The policies on workloads and what goes with them, which share one module and one webhook. Each
# has its own switch and settings under `policies`.
everyday:
  enabled: true
  # Pins the module (Kubewarden).
  digest: ""
  # They only warn until this is false, so that an upgrade denies nothing new.
  warnOnly: true
  # Whether they may list other objects, to find faults between two. `auto` is on under Gatekeeper
  # and off under Kubewarden, which denies a request if a first list outlasts the deadline.
  lookups: auto

kubewarden:
  # Where Kubewarden is installed.
  namespace: kubewarden
  # Recommended: a PolicyServer `pitfall` for these policies alone. On a shared one, a module that
  # cannot be pulled keeps every new pod from starting, with everybody's policies.
  ownPolicyServer:
    enabled: false
    # Fields of its spec, such as imagePullSecret, sourceAuthorities or limits. By default it has
    # two replicas, an account of its own, and the image of the server below.
    spec: {}
  # The PolicyServer that loads the modules otherwise.
  policyServer: default
  # The accounts that get to read what the policies need. An empty name grants nothing.
  serviceAccounts:
    policyServer: policy-server
    auditScanner: audit-scanner
  # Kubewarden's CA as PEM, for the late webhook of toleration-updates. When empty, it is read
  # from the Secret kubewarden-ca, which `helm template` and Argo CD cannot do.
  caBundle: ""
  # A module's deadline. With null, and on our own PolicyServer, the server's applies.
  timeoutEvalSeconds: 3

gatekeeper:
  # A failure of the provider is always a warning. With `deny` it blocks the request too.
  onProviderFailure: warn
  image:
    # By default <registry>/pitfall, tagged v<version>.
    repository: ""
    tag: ""
    digest: ""
    pullPolicy: IfNotPresent
    pullSecrets: []
  tls:
    # A Secret with tls.crt and tls.key for pitfall.<namespace>.svc. When empty, cert-manager
    # issues them.
    secretName: ""
    # The cert-manager issuer, such as {kind: ClusterIssuer, name: internal}. When empty, the
    # chart makes a CA and an Issuer.
    issuerRef: {}
    # The CA of that certificate, as PEM. Needed with issuerRef, and with a Secret whose ca.crt
    # Helm cannot read.
    caBundle: ""
    # Gatekeeper's CA as PEM. When set, the provider answers nobody else.
    clientCaBundle: ""
  replicas: 2
  resources:
    requests:
      cpu: 100m
      memory: 256Mi
    limits:
      # Requests take at most 512Mi together. The rest is for the modules and the watched objects.
      memory: 1536Mi
  priorityClassName: ""
  nodeSelector: {}
  tolerations: []
  affinity: {}
  podAnnotations: {}
  podLabels: {}

# Kubewarden: whether to register policies for APIs that are installed separately.
# `auto` follows what the cluster serves at install or upgrade; `true` and `false` decide.
apis:
  argoCd: auto # gatekeeper-exemptions
  argoRollouts: auto # everyday
  clusterApi: auto # cgroup-driver
  flux: auto # gatekeeper-exemptions
  gatekeeper: auto # gatekeeper-exemptions, pod-mutators
  helmController: auto # gatekeeper-exemptions
  kyverno: auto # pod-mutators
  mutatingAdmissionPolicies: auto # pod-mutators
  openshift: auto # cgroup-driver, kubelet-settings, kubeletconfig-pools

# Each policy's README lists its `settings`. `digest` pins its module (Kubewarden).
policies:
  # A kubelet and a container runtime that disagree on cgroups.
  cgroup-driver:
    enabled: true
    digest: ""
    settings: {}
  # Files inside ConfigMaps that do not load.
  embedded-config:
    enabled: true
    digest: ""
    settings: {warnOnly: true}
  # A wrong type at a path that you name, in resources without a schema.
  # Deployed only when given settings.rules, each with an apiVersion and a resource.
  field-types:
    enabled: true
    digest: ""
    settings: {}
  # Gatekeeper's ignore label and its flag, out of order or out of step.
  gatekeeper-exemptions:
    enabled: true
    digest: ""
    settings: {}
  # Kubelet settings that are refused later, ignored, or fatal.
  kubelet-settings:
    enabled: true
    digest: ""
    settings: {}
  # Node configs that miss their pool or replace each other.
  kubeletconfig-pools:
    enabled: true
    digest: ""
    settings: {}
  # Mutators that rewrite immutable pod fields on update.
  pod-mutators:
    enabled: true
    digest: ""
    settings: {}
  # Non-string or illegal values in selectors, labels and annotations.
  selector-values:
    enabled: true
    digest: ""
    settings: {}
    # Kubewarden's audit scanner skips wildcard rules, so list what it should audit:
    #   - {apiVersion: monitoring.coreos.com/v1, resource: servicemonitors}
    audit: []
  # A pod update whose tolerations were changed on the way in.
  # Gatekeeper cannot run it.
  toleration-updates:
    enabled: true
    digest: ""
    settings: {}
  # Webhooks that would stop a cluster from coming back.
  webhook-deadlock:
    enabled: true
    digest: ""
    settings: {}

  # The members of `everyday`. With `settings.warnOnly`, one of them enforces or warns
  # whatever `everyday.warnOnly` says.
  # What apply loses or refuses.
  apply-conflicts:
    enabled: true
    settings: {}
  # Autoscalers that never act, or fight.
  autoscalers:
    enabled: true
    settings: {}
  # Budgets that block every drain.
  disruption-budgets:
    enabled: true
    settings: {}
  # Changes that cannot be applied, now or at the next release.
  immutable-fields:
    enabled: true
    settings: {}
  # Names and keys that lead nowhere.
  missing-references:
    enabled: true
    settings: {}
  # Pods that a quota, a LimitRange or Pod Security refuses.
  namespace-limits:
    enabled: true
    settings: {}
  # NetworkPolicies that block what they were meant to allow.
  network-policies:
    enabled: true
    settings: {}
  # Pods that a kubelet or scheduler can never start.
  pod-startup:
    enabled: true
    settings: {}
  # Units that mean something else.
  quantities:
    enabled: true
    settings: {}
  # Roles and bindings that grant nothing.
  rbac-grants:
    enabled: true
    settings: {}
  # Updates that never finish.
  rollout-deadlock:
    enabled: true
    settings: {}
  # Ingresses and routes that reach no Service.
  route-backends:
    enabled: true
    settings: {}
  # Services that reach no pod, or the wrong ones.
  service-backends:
    enabled: true
    settings: {}
  # Names, selectors and schedules that a controller cannot work with.
  workload-controllers:
    enabled: true
    settings: {}
