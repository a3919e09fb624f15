//! The writes for which admission calls the everyday policies.

use pitfall_sdk::prelude::*;

use crate::ROLLOUT;

/// A person or a tool creates the object, or changes its spec. A role's rules count as its spec,
/// unless a controller aggregates them. All routes of the bundle's members take these, so that they
/// can share one webhook.
pub const SPEC_WRITTEN: &[Condition] = &[
    Condition {
        name: "spec-is-new",
        expression: "(has(object.spec) && (request.operation == 'CREATE' || \
                     !has(oldObject.spec) || object.spec != oldObject.spec)) || \
                     (has(object.rules) && !has(object.aggregationRule) && \
                     (request.operation == 'CREATE' || \
                     !has(oldObject.rules) || object.rules != oldObject.rules))",
    },
    Condition {
        name: "has-no-controller",
        expression: "!has(object.metadata.ownerReferences) || \
                     !object.metadata.ownerReferences.exists(owner, \
                     has(owner.controller) && owner.controller)",
    },
    // It writes its built-in roles as it starts, and is not ready until they are stored.
    Condition {
        name: "not-by-api-server",
        expression: "!has(request.userInfo.username) || \
                     request.userInfo.username != 'system:apiserver'",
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
