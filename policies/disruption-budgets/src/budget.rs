//! A PodDisruptionBudget, and the workloads that it covers.

use pitfall_sdk::join::Neighbours;
use pitfall_sdk::prelude::*;
use pitfall_workloads::{Amount, Kind, Owner, Workload};

pub struct Budget {
    pub selector: Selector,
    pub min_available: Lenient<Amount>,
    pub max_unavailable: Lenient<Amount>,
    /// Operators hold pods on purpose, as when a primary must move first.
    pub is_operators: bool,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct View {
    api_version: Text,
    spec: OrEmpty<Spec>,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Spec {
    selector: Option<Selector>,
    min_available: Lenient<Amount>,
    max_unavailable: Lenient<Amount>,
}

impl Joinable for Budget {
    const LOOKUPS: &[Lookup] = &[Lookup::all(api::POD_DISRUPTION_BUDGET).fields(&[
        "spec.maxUnavailable",
        "spec.minAvailable",
        "spec.selector",
    ])];

    /// A budget without a selector covers no pod, and so does an empty one in `v1beta1`.
    fn read(_: Api, object: &Object) -> Result<Option<Self>, Unreadable> {
        let View { api_version, spec } = object.read()?;
        let Spec { selector, min_available, max_unavailable } = spec.0;
        let selects = |selector: &Selector| !selector.is_empty() || api_version != "policy/v1beta1";
        let Some(selector) = selector.filter(selects) else { return Ok(None) };
        let is_operators = Owner::exists_for(object)?;
        Ok(Some(Self { selector, min_available, max_unavailable, is_operators }))
    }

    fn selector(&self) -> Option<&Selector> {
        Some(&self.selector)
    }
}

impl Budget {
    /// The workloads that it selects, without the pods and Jobs that these make.
    pub fn covered(&self, workloads: &Neighbours<Workload>) -> Vec<Neighbour<Workload>> {
        let mut covered = workloads.selected_by(&self.selector).found();
        covered.retain(|workload| !workload.is_made_by_workload());
        covered
    }
}

/// Whether a drain would have to evict its pods. It passes over a DaemonSet's.
pub fn is_drained(workload: &Workload) -> bool {
    workload.wants_pods() && workload.kind != Kind::DaemonSet
}

/// Whether these workloads show that the budget holds no drain up.
pub fn is_harmless(covered: &[Neighbour<Workload>]) -> bool {
    !covered.is_empty() && !covered.iter().any(|workload| is_drained(workload))
}
