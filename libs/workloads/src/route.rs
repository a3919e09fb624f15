//! The writes for which admission calls the everyday policies.

use pitfall_sdk::prelude::*;

use crate::ROLLOUT;

/// A person or a tool creates the object, or changes its spec. All routes of the bundle's members
/// take these, so that they can share one webhook.
pub const SPEC_WRITTEN: &[Condition] = &[
    Condition {
        name: "spec-is-new",
        expression: "has(object.spec) && (request.operation == 'CREATE' || \
                     !has(oldObject.spec) || object.spec != oldObject.spec)",
    },
    Condition {
        name: "has-no-controller",
        expression: "!has(object.metadata.ownerReferences) || \
                     !object.metadata.ownerReferences.exists(owner, \
                     has(owner.controller) && owner.controller)",
    },
];

/// The built-in workloads. Pods are left out, so that no pod ever waits for us.
pub const ROUTED: &[Api] = &[
    api::DEPLOYMENT,
    api::STATEFUL_SET,
    api::DAEMON_SET,
    api::REPLICA_SET,
    api::REPLICATION_CONTROLLER,
    api::JOB,
    api::CRON_JOB,
];

/// The route of a policy that judges workloads alone.
pub const ROUTE: Route = Route::to(ROUTED).when(SPEC_WRITTEN);

/// Argo Rollouts are installed separately, so they take a route of their own.
pub const ROLLOUT_ROUTE: Route = Route::to(&[ROLLOUT]).named("rollouts").when(SPEC_WRITTEN);
