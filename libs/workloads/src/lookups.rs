//! The look-ups of workloads.

use pitfall_sdk::prelude::*;

use crate::ROLLOUT;

// Kubewarden keeps a watch for each distinct list, and the bundle asks once for lists that are
// equal. So all of its members share these fields, though each reads only some.
macro_rules! fields {
    ($spec:literal) => {
        &[
            "status.desiredNumberScheduled",
            "status.observedGeneration",
            "spec.suspend",
            concat!($spec, ".parallelism"),
            concat!($spec, ".replicas"),
            concat!($spec, ".suspend"),
            concat!($spec, ".template.metadata.labels"),
            concat!($spec, ".template.spec.containers.ports"),
            concat!($spec, ".template.spec.initContainers.ports"),
            concat!($spec, ".template.spec.initContainers.restartPolicy"),
        ]
    };
}

const TEMPLATED: &[&str] = fields!("spec");
const SCHEDULED: &[&str] = fields!("spec.jobTemplate.spec");

/// Modules look up only the kinds that people write, as the others are many. Offline, objects come
/// whole.
pub(crate) const LOOKUPS: &[Lookup] = &[
    Lookup::all(api::DEPLOYMENT).fields(TEMPLATED),
    Lookup::all(api::STATEFUL_SET).fields(TEMPLATED),
    Lookup::all(api::DAEMON_SET).fields(TEMPLATED),
    Lookup::all(api::JOB).fields(TEMPLATED),
    Lookup::all(api::CRON_JOB).fields(SCHEDULED),
    Lookup::all(api::REPLICA_SET).offline_only(),
    Lookup::all(api::REPLICATION_CONTROLLER).offline_only(),
    Lookup::all(api::POD).offline_only(),
    Lookup::all(ROLLOUT).offline_only(),
];
