use pitfall_sdk::prelude::*;
use pitfall_webhooks::{MUTATING_CONFIGURATIONS, VALIDATING_CONFIGURATIONS, kubewarden};

pub const SELF_BLOCKING: Code = Code::deny(
    "self-blocking",
    "A fail-closed webhook gates the creation or binding of its own backend's pods.",
)
.evidence(Evidence::FromReports);
pub const CYCLE: Code = Code::deny("cycle", "Fail-closed webhooks gate each other's backends.")
    .evidence(Evidence::FromReports);
pub const BLOCKS_STARTUP: Code = Code::warn(
    "blocks-startup",
    "A fail-closed webhook that runs in the cluster gates what the cluster needs to start.",
)
.evidence(Evidence::FromReports);
pub const LEASE_TIMEOUT: Code = Code::warn(
    "lease-timeout",
    "Timeouts on the control plane's leases add up to 5 s or more, even when failing open.",
)
.evidence(Evidence::FromReports);
pub const INEFFECTIVE_EXCLUSION: Code = Code::warn(
    "ineffective-exclusion",
    "A namespace is excluded by a label that it does not carry.",
)
.evidence(Evidence::FromReports);

const POD_TEMPLATE: &[&str] = &[
    "spec.template.metadata.labels",
    "spec.template.spec.hostNetwork",
    "spec.template.spec.nodeName",
    "spec.template.spec.schedulerName",
];

pub const NAMESPACES: Lookup = Lookup::all(api::NAMESPACE);
pub const SERVICES: Lookup = Lookup::all(api::SERVICE).fields(&["spec.selector", "spec.type"]);
pub const DEPLOYMENTS: Lookup = Lookup::all(api::DEPLOYMENT).fields(POD_TEMPLATE);
pub const STATEFUL_SETS: Lookup = Lookup::all(api::STATEFUL_SET).fields(POD_TEMPLATE);
pub const DAEMON_SETS: Lookup = Lookup::all(api::DAEMON_SET).fields(POD_TEMPLATE);

pub const DECLARATION: Declaration = Declaration {
    id: "webhook-deadlock",
    summary: "Webhooks that would stop a cluster from coming back",
    judges: Kinds::Only(&[
        api::VALIDATING_WEBHOOK_CONFIGURATION,
        api::MUTATING_WEBHOOK_CONFIGURATION,
        kubewarden::CLUSTER_ADMISSION_POLICY,
        kubewarden::CLUSTER_ADMISSION_POLICY_GROUP,
        kubewarden::ADMISSION_POLICY,
        kubewarden::ADMISSION_POLICY_GROUP,
    ]),
    routes: &[
        Route::to(&[api::VALIDATING_WEBHOOK_CONFIGURATION, api::MUTATING_WEBHOOK_CONFIGURATION])
            .audit_only(),
        Route::to(&kubewarden::KINDS).named("kubewarden"),
    ],
    lookups: &[
        NAMESPACES,
        SERVICES,
        DEPLOYMENTS,
        STATEFUL_SETS,
        DAEMON_SETS,
        VALIDATING_CONFIGURATIONS,
        MUTATING_CONFIGURATIONS,
        kubewarden::POLICIES[0],
        kubewarden::POLICIES[1],
        kubewarden::POLICIES[2],
        kubewarden::POLICIES[3],
    ],
    codes: &[SELF_BLOCKING, CYCLE, BLOCKS_STARTUP, LEASE_TIMEOUT, INEFFECTIVE_EXCLUSION],
    symptoms: SYMPTOMS,
    compares_all_units: true,
    ..Declaration::DEFAULT
};

const AUDIT: &str = "pitfall audit --policy webhook-deadlock";
const LIST_WEBHOOKS: &str =
    "kubectl get validatingwebhookconfigurations,mutatingwebhookconfigurations";

const SLOW_LEASES: Symptom = Symptom {
    fragments: &["Failed to update lock", "Client.Timeout exceeded"],
    example: "leaderelection.go:367] Failed to update lock: Put \"https://127.0.0.1:6443/apis/\
              coordination.k8s.io/v1/namespaces/kube-system/leases/kube-controller-manager?\
              timeout=5s\": net/http: request canceled (Client.Timeout exceeded while awaiting \
              headers)",
    cause: "A lease update took longer than leader election waits. After a restart or restore, \
            suspect webhooks that match leases and hang, even if they fail open: without a \
            leader nothing starts their pods. A slow etcd gives the same error.",
    confirm: &[AUDIT, LIST_WEBHOOKS],
    fix: "To recover, save the webhook configurations that match leases and delete them; some \
          nodes may need a restart. Exempt kube-system before you restore them. For Gatekeeper \
          that is first the --exempt-namespace flag, then the ignore label.",
};

/// A missing Service or a rejected certificate is no deadlock: api-backends explains those.
const NO_ANSWER: Symptom = Symptom {
    fragments: &["failed calling webhook", "no endpoints available"],
    example: "Error creating: Internal error occurred: failed calling webhook \
              \"pods.example.com\": failed to call webhook: Post \
              \"https://guard.guard-system.svc:443/admit?timeout=10s\": no endpoints available \
              for service \"guard\"",
    cause: "A fail-closed webhook does not answer. If it also gates its own pods, or those of a \
            webhook that gates them, it cannot come back by itself.",
    confirm: &[AUDIT, "kubectl get events -A --field-selector reason=FailedCreate"],
    fix: "To recover, set its failurePolicy to Ignore until its pods run: no webhook can block \
          that edit. Then exclude its namespace and kube-system by the label \
          kubernetes.io/metadata.name.",
};

const SYMPTOMS: &[Symptom] = &[
    SLOW_LEASES,
    Symptom {
        fragments: &["Failed to update", "leases/", "context deadline exceeded"],
        example: "\"Failed to update lease\" err=\"Put \\\"https://127.0.0.1:6443/apis/\
                  coordination.k8s.io/v1/namespaces/kube-system/leases/kube-scheduler?\
                  timeout=5s\\\": context deadline exceeded\"",
        ..SLOW_LEASES
    },
    NO_ANSWER,
    Symptom {
        fragments: &["failed calling webhook", "dial tcp"],
        example: "failed calling webhook \"pods.example.com\": failed to call webhook: Post \
                  \"https://guard.guard-system.svc:443/admit?timeout=10s\": dial tcp \
                  192.0.2.10:443: connect: connection refused",
        ..NO_ANSWER
    },
    Symptom {
        fragments: &["failed calling webhook", "deadline exceeded"],
        example: "failed calling webhook \"pods.example.com\": failed to call webhook: Post \
                  \"https://guard.guard-system.svc:443/admit?timeout=10s\": context deadline \
                  exceeded",
        ..NO_ANSWER
    },
    Symptom {
        fragments: &["failed calling webhook", "net/http"],
        example: "failed calling webhook \"pods.example.com\": Post \
                  \"https://guard.guard-system.svc:443/admit?timeout=10s\": net/http: request \
                  canceled while waiting for connection",
        ..NO_ANSWER
    },
];
