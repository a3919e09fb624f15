//! A pod spec apart from its containers, and what the rules need from around it.

use std::collections::BTreeMap;

use pitfall_sdk::prelude::*;
use pitfall_workloads::Kind;
use serde::de::IgnoredAny;

use super::{Named, SecurityContext, Volume, Word};

#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct PodSpec {
    pub volumes: List<Volume>,
    pub security_context: OrEmpty<SecurityContext>,
    pub restart_policy: Word,
    pub termination_grace_period_seconds: Lenient<u32>,
    pub service_account_name: Word,
    pub automount_service_account_token: Lenient<bool>,
    pub image_pull_secrets: List<Lenient<Named>>,

    pub host_network: Lenient<bool>,
    pub host_aliases: List<HostAlias>,
    pub dns_policy: Word,
    pub dns_config: OrEmpty<DnsConfig>,

    pub os: OrEmpty<Named>,
    pub node_name: Word,
    pub node_selector: Lenient<BTreeMap<String, Word>>,
    affinity: OrEmpty<Affinity>,
    pub scheduling_gates: List<IgnoredAny>,
    pub priority: Lenient<i64>,
    pub priority_class_name: Word,
    pub preemption_policy: Word,
    pub overhead: Lenient<BTreeMap<String, IgnoredAny>>,
    pub runtime_class_name: Word,
}

impl PodSpec {
    /// The terms of the required node affinity, of which a node must meet one.
    pub fn node_terms(&self) -> &[Term] {
        &self.affinity.node_affinity.required.node_selector_terms
    }
}

#[derive(Deserialize)]
pub struct HostAlias {
    pub hostnames: List<Word>,
}

#[derive(Default, Deserialize)]
pub struct DnsConfig {
    pub nameservers: List<IgnoredAny>,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Affinity {
    node_affinity: OrEmpty<NodeAffinity>,
}

#[derive(Default, Deserialize)]
struct NodeAffinity {
    #[serde(rename = "requiredDuringSchedulingIgnoredDuringExecution")]
    required: OrEmpty<NodeSelector>,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
struct NodeSelector {
    node_selector_terms: List<Term>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Term {
    pub match_expressions: List<Requirement>,
    pub match_fields: List<Requirement>,
}

#[derive(Deserialize)]
pub struct Requirement {
    pub key: Word,
    pub operator: Word,
    pub values: List<Word>,
}

/// The workload outside its pod template.
#[derive(Default, Deserialize)]
pub struct Surroundings {
    metadata: OrEmpty<Annotated>,
    spec: OrEmpty<WorkloadSpec>,
}

impl Surroundings {
    pub fn read(kind: Kind, object: &Object) -> Result<Self, Unreadable> {
        // A search is far cheaper than another pass over the object.
        if kind == Kind::StatefulSet || object.json().contains("image.openshift.io") {
            object.read()
        } else {
            Ok(Self::default())
        }
    }

    pub fn has_image_trigger(&self) -> bool {
        self.metadata.annotations.given().is_some_and(|known| known.image_triggers.is_set())
    }

    /// The names of a StatefulSet's claim templates.
    pub fn claim_templates(&self) -> impl Iterator<Item = &Word> {
        self.spec.volume_claim_templates.iter().map(|claim| &claim.metadata.name)
    }
}

#[derive(Default, Deserialize)]
struct Annotated {
    annotations: Lenient<Annotations>,
}

#[derive(Deserialize)]
struct Annotations {
    #[serde(rename = "image.openshift.io/triggers")]
    image_triggers: Word,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
struct WorkloadSpec {
    volume_claim_templates: List<ClaimTemplate>,
}

#[derive(Deserialize)]
struct ClaimTemplate {
    metadata: OrEmpty<Named>,
}
