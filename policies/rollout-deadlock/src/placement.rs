//! The fields of a pod spec that tell the scheduler where it may go.

use std::collections::BTreeSet;

use pitfall_sdk::prelude::*;
use pitfall_sdk::selector::Requirement;
use pitfall_sdk::text::is_placeholder;
use serde::de::IgnoredAny;

pub const HOST_NAME: &str = "kubernetes.io/hostname";

#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Placement {
    pub host_network: Lenient<bool>,
    pub node_name: Text,
    #[serde(default)]
    pub node_selector: Labels,
    pub affinity: OrEmpty<Affinity>,
    pub tolerations: List<Toleration>,
    scheduler_name: Text,
    /// Set if one of these fields could not be read.
    #[serde(skip)]
    pub is_unknown: bool,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Affinity {
    node_affinity: OrEmpty<NodeAffinity>,
    pub pod_affinity: OrEmpty<PodAffinity>,
    pub pod_anti_affinity: OrEmpty<PodAffinity>,
}

#[derive(Default, Deserialize)]
struct NodeAffinity {
    #[serde(rename = "requiredDuringSchedulingIgnoredDuringExecution")]
    required: OrEmpty<NodeSelector>,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
struct NodeSelector {
    node_selector_terms: List<NodeTerm>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct NodeTerm {
    pub match_expressions: List<Requirement>,
    match_fields: List<Requirement>,
}

#[derive(Default, Deserialize)]
pub struct PodAffinity {
    #[serde(rename = "requiredDuringSchedulingIgnoredDuringExecution")]
    pub required: List<PodTerm>,
    #[serde(rename = "preferredDuringSchedulingIgnoredDuringExecution")]
    preferred: List<WeightedTerm>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct WeightedTerm {
    pod_affinity_term: Option<PodTerm>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct PodTerm {
    pub topology_key: Text,
    pub label_selector: Option<Selector>,
    pub namespaces: List<Text>,
    pub namespace_selector: Option<Selector>,
    pub match_label_keys: List<Text>,
    pub mismatch_label_keys: List<IgnoredAny>,
}

#[derive(Deserialize)]
pub struct Toleration {
    pub key: Text,
}

impl Placement {
    pub fn unknown() -> Self {
        Self { is_unknown: true, ..Self::default() }
    }

    pub fn has_default_scheduler(&self) -> bool {
        !self.is_unknown && matches!(self.scheduler_name.as_str(), "" | "default-scheduler")
    }

    /// The terms of the required node affinity, of which a node must meet one.
    pub fn node_terms(&self) -> &[NodeTerm] {
        &self.affinity.node_affinity.required.node_selector_terms
    }

    /// Whether it must or would rather run on the node of some other pod.
    pub fn follows_other_pods(&self) -> bool {
        let PodAffinity { required, preferred } = &*self.affinity.pod_affinity;
        let preferred = preferred.iter().filter_map(|term| term.pod_affinity_term.as_ref());
        required.iter().chain(preferred).any(|term| term.topology_key == HOST_NAME)
    }

    /// The most values of a node label that it allows, if it lists them.
    pub fn listed_values(&self, key: &str) -> Option<usize> {
        if self.node_selector.has(key) || (key == HOST_NAME && !self.node_name.is_empty()) {
            return Some(1);
        }
        let mut values = BTreeSet::new();
        for term in self.node_terms() {
            values.extend(term.listed_values(key)?.iter());
        }
        // One placeholder may stand for a whole list.
        let are_known = !values.is_empty() && !values.iter().any(|value| is_placeholder(value));
        are_known.then_some(values.len())
    }
}

impl NodeTerm {
    fn listed_values(&self, key: &str) -> Option<&[String]> {
        let by_label = self.match_expressions.iter().filter(|demand| demand.key == key);
        // The only field that a term can name is the node's name.
        let by_name = self.match_fields.iter().filter(|_| key == HOST_NAME);
        let lists = by_label.chain(by_name).filter(|demand| demand.operator == "In");
        lists.map(|demand| demand.values.as_slice()).min_by_key(|values| values.len())
    }
}
