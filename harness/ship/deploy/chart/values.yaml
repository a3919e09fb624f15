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
