//! A PodDisruptionBudget, and the workloads that it covers.

use pitfall_sdk::join::Neighbours;
use pitfall_sdk::prelude::*;
use pitfall_sdk::selector::Requirement;
use pitfall_sdk::text::is_placeholder;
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
        covered.retain(|workload| {
            !workload.is_made_by_workload() && workload.hook.stays_beside_release()
        });
        covered
    }

    /// What it covers nearby or, failing that, anywhere in the run. That can only excuse it.
    pub fn covered_anywhere(
        &self,
        request: &Request,
        cluster: &Cluster,
    ) -> Result<Vec<Neighbour<Workload>>, Unreadable> {
        let workloads = cluster.neighbours::<Workload>(request)?.optional();
        let near = self.covered(&workloads);
        Ok(if near.is_empty() { self.covered(&workloads.anywhere()) } else { near })
    }

    /// Whether its workloads are known, and none has pods that a drain would evict.
    pub fn is_harmless(&self, request: &Request, cluster: &Cluster) -> Result<bool, Unreadable> {
        let covered = self.covered_anywhere(request, cluster)?;
        Ok(!covered.is_empty() && !covered.iter().any(|workload| is_drained(workload)))
    }

    /// Whether templates show what it selects. Not so if it excludes a placeholder, or tells the
    /// pods of one workload apart by a label that their controller adds.
    pub fn has_plain_selector(&self) -> bool {
        !self.selector.match_expressions.iter().any(|Requirement { key, operator, values }| {
            *operator == "NotIn"
                && (Kind::any_adds_label(key) || values.iter().any(|value| is_placeholder(value)))
        })
    }
}

/// Whether a drain would have to evict its pods. It passes over a DaemonSet's.
pub fn is_drained(workload: &Workload) -> bool {
    workload.wants_pods() && workload.kind != Kind::DaemonSet
}
