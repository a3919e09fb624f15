//! Every policy, linked natively, and the modules that are made of them.
//!
//! [`all`] lists the policies, [`modules`] what is built and published, and [`deployed`] what the
//! manifests and the chart install.

mod bundle;
mod metadata;
mod module;
mod pages;

pub use bundle::{bundle, routed_apis, takes_written_specs};
pub use metadata::{context_aware_resources, metadata, rules};
pub use module::Module;
pub use pages::code_page;
use pitfall_sdk::Linked;
use pitfall_sdk::declaration::Venue;

// `just new` adds to this list.
static POLICIES: &[Linked] = &[
    Linked::of::<pitfall_api_backends::ApiBackends>(),
    Linked::of::<pitfall_api_schema::ApiSchema>(),
    Linked::of::<pitfall_apply_conflicts::ApplyConflicts>(),
    Linked::of::<pitfall_autoscalers::Autoscalers>(),
    Linked::of::<pitfall_cgroup_driver::CgroupDriver>(),
    Linked::of::<pitfall_disruption_budgets::DisruptionBudgets>(),
    Linked::of::<pitfall_embedded_config::EmbeddedConfig>(),
    Linked::of::<pitfall_field_types::FieldTypes>(),
    Linked::of::<pitfall_gatekeeper_exemptions::GatekeeperExemptions>(),
    Linked::of::<pitfall_immutable_fields::ImmutableFields>(),
    Linked::of::<pitfall_kubelet_settings::KubeletSettings>(),
    Linked::of::<pitfall_kubeletconfig_pools::KubeletconfigPools>(),
    Linked::of::<pitfall_manifest_sources::ManifestSources>(),
    Linked::of::<pitfall_missing_references::MissingReferences>(),
    Linked::of::<pitfall_namespace_limits::NamespaceLimits>(),
    Linked::of::<pitfall_network_policies::NetworkPolicies>(),
    Linked::of::<pitfall_owner_references::OwnerReferences>(),
    Linked::of::<pitfall_pod_mutators::PodMutators>(),
    Linked::of::<pitfall_pod_startup::PodStartup>(),
    Linked::of::<pitfall_prometheus_monitors::PrometheusMonitors>(),
    Linked::of::<pitfall_prometheus_rules::PrometheusRules>(),
    Linked::of::<pitfall_quantities::Quantities>(),
    Linked::of::<pitfall_rbac_grants::RbacGrants>(),
    Linked::of::<pitfall_rollout_deadlock::RolloutDeadlock>(),
    Linked::of::<pitfall_route_backends::RouteBackends>(),
    Linked::of::<pitfall_secret_values::SecretValues>(),
    Linked::of::<pitfall_selector_values::SelectorValues>(),
    Linked::of::<pitfall_service_backends::ServiceBackends>(),
    Linked::of::<pitfall_toleration_updates::TolerationUpdates>(),
    Linked::of::<pitfall_volume_binding::VolumeBinding>(),
    Linked::of::<pitfall_webhook_deadlock::WebhookDeadlock>(),
    Linked::of::<pitfall_workload_controllers::WorkloadControllers>(),
];

/// Every policy, by id.
pub fn all() -> &'static [Linked] {
    POLICIES
}

pub fn find(id: &str) -> Option<&'static Linked> {
    POLICIES.iter().find(|policy| policy.id() == id)
}

/// One module for each policy that runs at admission, and then the bundle.
pub fn modules() -> impl Iterator<Item = Module> + Clone {
    let candidates = POLICIES.iter().map(Module::of_policy).chain([bundle()]);
    candidates.filter(|module| module.declaration.runs_in(Venue::Admission))
}

pub fn find_module(id: &str) -> Option<Module> {
    modules().find(|module| module.id() == id)
}

/// The modules of the bundle's members, for those who want one of them alone.
pub fn members() -> impl Iterator<Item = Module> {
    modules().filter(is_member)
}

/// Every module but those that the bundle stands in for.
pub fn deployed() -> impl Iterator<Item = Module> + Clone {
    modules().filter(|module| !is_member(module))
}

fn is_member(module: &Module) -> bool {
    bundle().policies().iter().any(|member| member.id() == module.id())
}
