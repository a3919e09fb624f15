//! Every policy, linked natively.

mod metadata;

pub use metadata::{context_aware_resources, metadata, rules};
use pitfall_sdk::Linked;

// `just new` adds to this list.
static POLICIES: &[Linked] = &[
    Linked::of::<pitfall_cgroup_driver::CgroupDriver>(),
    Linked::of::<pitfall_field_types::FieldTypes>(),
    Linked::of::<pitfall_gatekeeper_exemptions::GatekeeperExemptions>(),
    Linked::of::<pitfall_kubelet_settings::KubeletSettings>(),
    Linked::of::<pitfall_kubeletconfig_pools::KubeletconfigPools>(),
    Linked::of::<pitfall_pod_mutators::PodMutators>(),
    Linked::of::<pitfall_selector_values::SelectorValues>(),
    Linked::of::<pitfall_toleration_updates::TolerationUpdates>(),
    Linked::of::<pitfall_webhook_deadlock::WebhookDeadlock>(),
];

/// Every policy, by id.
pub fn all() -> &'static [Linked] {
    POLICIES
}

pub fn find(id: &str) -> Option<&'static Linked> {
    POLICIES.iter().find(|policy| policy.id() == id)
}
