use pitfall_sdk::prelude::*;

use crate::rules::{namespaced_owner, owner_in_other_namespace, owner_not_found};

/// The built-in kinds that commonly own, or are owned. Secrets are never listed.
pub const AUDITED: &[Api] = &[
    api::CONFIG_MAP,
    api::SERVICE,
    api::POD,
    api::DEPLOYMENT,
    api::STATEFUL_SET,
    api::DAEMON_SET,
    api::REPLICA_SET,
    api::JOB,
    api::CRON_JOB,
    api::NAMESPACE,
    api::MUTATING_WEBHOOK_CONFIGURATION,
    api::VALIDATING_WEBHOOK_CONFIGURATION,
    api::PERSISTENT_VOLUME_CLAIM,
    api::SERVICE_ACCOUNT,
    api::ROLE,
    api::ROLE_BINDING,
    api::CLUSTER_ROLE,
    api::CLUSTER_ROLE_BINDING,
    api::PERSISTENT_VOLUME,
    api::STORAGE_CLASS,
    api::CUSTOM_RESOURCE_DEFINITION,
];

pub const DECLARATION: Declaration = Declaration {
    id: "owner-references",
    summary: "Owners that get an object deleted, or leaked",
    judges: Kinds::Any,
    audits: AUDITED,
    codes: &[owner_in_other_namespace::CODE, owner_not_found::CODE, namespaced_owner::CODE],
    symptoms: SYMPTOMS,
    ..Declaration::DEFAULT
};

const SYMPTOMS: &[Symptom] = &[Symptom {
    fragments: &["ownerRef", "does not exist in namespace"],
    example: "Warning OwnerRefInvalidNamespace: ownerRef [v1/ConfigMap, namespace: staging, \
                  name: site, uid: 6f1d0c52-3b7e-4c0a-9a55-2d8f4e7b1c90] does not exist in \
                  namespace \"staging\"",
    cause: "An owner is looked for in the namespace of the object that names it. If the event \
                names a namespace, the object was deleted, most often as a copy from another one. \
                If the namespace is \"\", a cluster-scoped object has a namespaced owner, and is \
                never collected.",
    confirm: &[
        "kubectl get events -A --field-selector reason=OwnerRefInvalidNamespace",
        "pitfall audit --policy owner-references",
    ],
    fix: "Remove ownerReferences from copies. Give a cluster-scoped object a cluster-scoped \
              owner, or clean it up with a finalizer.",
}];
