//! Mutators that rewrite immutable pod fields on update.

#[doc(hidden)]
pub mod cel;
mod declaration;
mod rules;
mod symptoms;
#[doc(hidden)]
pub mod write;

use pitfall_sdk::prelude::*;
use pitfall_webhooks::Attempt;

use crate::declaration::{
    ASSIGN, KYVERNO_CLUSTER_POLICY, KYVERNO_MUTATING_POLICY, KYVERNO_NAMESPACED_MUTATING_POLICY,
    KYVERNO_POLICY, MODIFY_SET, MUTATING_ADMISSION_POLICY,
};
use crate::rules::immutable_field::{admission_policy, gatekeeper, kyverno};
use crate::rules::opaque_mutator;

pitfall_sdk::module!(PodMutators);

const POD_UPDATE: Attempt = Attempt::new(Operation::Update, api::POD);

#[derive(Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub struct PodMutators {
    /// The Gatekeeper release, such as `"3.21"`. Before 3.23 `applyTo.operations` is dropped, so a
    /// mutator that relies on it is reported. If unset, the field is taken to work.
    gatekeeper_version: Option<Version>,
}

impl Policy for PodMutators {
    const DECLARATION: &Declaration = &declaration::DECLARATION;
    const README: &str = include_str!("../README.md");

    fn check(&self, request: &Request, cluster: &Cluster, report: &mut Report) -> Checked {
        let is_any = |apis: &[Api]| apis.iter().any(|api| request.is(*api));
        if is_any(&[ASSIGN, MODIFY_SET]) {
            gatekeeper::check(request, self.gatekeeper_version, cluster, report)
        } else if is_any(&[KYVERNO_CLUSTER_POLICY, KYVERNO_POLICY]) {
            kyverno::check(request, report)
        } else if is_any(&[
            MUTATING_ADMISSION_POLICY,
            KYVERNO_MUTATING_POLICY,
            KYVERNO_NAMESPACED_MUTATING_POLICY,
        ]) {
            admission_policy::check(request, report)
        } else {
            opaque_mutator::check(request, cluster.venue(), report)
        }
    }
}
