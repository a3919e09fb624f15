//! Declaring look-ups of workloads.

/// One look-up for each kind of workload, with what [`crate::Workload`] reads and further fields
/// of the pod spec and of the workload's own: `lookups![pod: "nodeName"; spec: "strategy"]`.
/// Modules look up only the kinds that people write, as the others are many.
#[macro_export]
macro_rules! lookups {
    () => { $crate::lookups![pod:] };
    (pod: $($field:literal),* $(,)? $(; spec: $($own:literal),*)?) => {{
        use pitfall_sdk::api;
        use pitfall_sdk::cluster::Lookup;
        const TEMPLATED: &[&str] = &[
            "spec.parallelism",
            "spec.replicas",
            "spec.suspend",
            "spec.template.metadata.labels",
            $(concat!("spec.template.spec.", $field),)*
            $($(concat!("spec.", $own),)*)?
        ];
        const SCHEDULED: &[&str] = &[
            "spec.jobTemplate.spec.parallelism",
            "spec.jobTemplate.spec.suspend",
            "spec.jobTemplate.spec.template.metadata.labels",
            "spec.suspend",
            $(concat!("spec.jobTemplate.spec.template.spec.", $field)),*
        ];
        const BARE: &[&str] = &["spec.restartPolicy", $(concat!("spec.", $field)),*];
        &[
            Lookup::all(api::DEPLOYMENT).fields(TEMPLATED),
            Lookup::all(api::STATEFUL_SET).fields(TEMPLATED),
            Lookup::all(api::DAEMON_SET).fields(TEMPLATED),
            Lookup::all(api::JOB).fields(TEMPLATED),
            Lookup::all(api::CRON_JOB).fields(SCHEDULED),
            Lookup::all(api::REPLICA_SET).fields(TEMPLATED).offline_only(),
            Lookup::all(api::REPLICATION_CONTROLLER).fields(TEMPLATED).offline_only(),
            Lookup::all($crate::ROLLOUT).fields(TEMPLATED).offline_only(),
            Lookup::all(api::POD).fields(BARE).offline_only(),
        ]
    }};
}
