//! The parts of a pod spec that name other objects.

use pitfall_sdk::prelude::*;

/// A list in which `null` is an empty item, as it is in Go.
pub type Items<T> = List<OrEmpty<T>>;

#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Pod {
    pub volumes: Items<Volume>,
    pub image_pull_secrets: Items<Named>,
    pub service_account_name: Text,
    /// The old name of `serviceAccountName`.
    pub service_account: Text,
    pub priority_class_name: Text,
    pub runtime_class_name: Text,
}

#[derive(Default, Deserialize)]
pub struct Named {
    pub name: Text,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Container {
    pub env: Items<Variable>,
    pub env_from: Items<Variables>,
    pub volume_mounts: Items<Mount>,
    pub command: Lenient<Vec<String>>,
    pub args: Lenient<Vec<String>>,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Variable {
    pub value_from: OrEmpty<ValueFrom>,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct ValueFrom {
    pub config_map_key_ref: Option<Source>,
    pub secret_key_ref: Option<Source>,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Variables {
    pub config_map_ref: Option<Source>,
    pub secret_ref: Option<Source>,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Mount {
    pub name: Text,
    pub sub_path: Text,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Volume {
    pub name: Text,
    pub config_map: Option<Source>,
    pub secret: Option<Source>,
    #[serde(rename = "downwardAPI")]
    pub downward_api: Option<Source>,
    pub projected: Option<Projected>,
    pub persistent_volume_claim: Option<Claim>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Claim {
    pub claim_name: Text,
}

#[derive(Deserialize)]
pub struct Projected {
    pub sources: Items<Projection>,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Projection {
    pub config_map: Option<Source>,
    pub secret: Option<Source>,
    #[serde(rename = "downwardAPI")]
    pub downward_api: Option<Source>,
    pub service_account_token: Option<Item>,
    pub cluster_trust_bundle: Option<Item>,
}

/// A ConfigMap or Secret, in any of the ways that a pod names one.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Source {
    pub name: Text,
    pub secret_name: Text,
    pub key: Text,
    pub items: Items<Item>,
    optional: Lenient<bool>,
}

impl Source {
    pub fn may_be_optional(&self) -> bool {
        self.optional.or(false) != Some(false)
    }
}

#[derive(Default, Deserialize)]
pub struct Item {
    pub key: Text,
    pub path: Text,
}
