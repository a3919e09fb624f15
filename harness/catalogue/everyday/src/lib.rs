//! The policies on ordinary built-in kinds, as one module, so that a write calls one webhook.

use pitfall_sdk::{Bundle, Linked};

pub const BUNDLE: Bundle = Bundle::new("everyday", MEMBERS);
pub const SUMMARY: &str = "The policies on workloads and what goes with them, behind one webhook";
pub const README: &str = include_str!("../README.md");

// `just new` adds to this list.
#[rustfmt::skip]
const MEMBERS: &[Linked] = &[
    Linked::of::<pitfall_apply_conflicts::ApplyConflicts>(),
    Linked::of::<pitfall_autoscalers::Autoscalers>(),
    Linked::of::<pitfall_disruption_budgets::DisruptionBudgets>(),
    Linked::of::<pitfall_immutable_fields::ImmutableFields>(),
    Linked::of::<pitfall_missing_references::MissingReferences>(),
    Linked::of::<pitfall_namespace_limits::NamespaceLimits>(),
    Linked::of::<pitfall_network_policies::NetworkPolicies>(),
    Linked::of::<pitfall_pod_startup::PodStartup>(),
    Linked::of::<pitfall_quantities::Quantities>(),
    Linked::of::<pitfall_rbac_grants::RbacGrants>(),
    Linked::of::<pitfall_rollout_deadlock::RolloutDeadlock>(),
    Linked::of::<pitfall_route_backends::RouteBackends>(),
    Linked::of::<pitfall_service_backends::ServiceBackends>(),
    Linked::of::<pitfall_workload_controllers::WorkloadControllers>(),
];

pitfall_sdk::bundle!(BUNDLE);
