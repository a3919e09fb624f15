//! A volume.

use std::collections::BTreeSet;

use pitfall_sdk::prelude::*;
use serde::de::IgnoredAny;

use super::{ResourceField, Word};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Volume {
    pub name: Word,
    config_map: Option<Box<Source>>,
    secret: Option<Box<Source>>,
    #[serde(rename = "downwardAPI")]
    downward_api: Option<Box<Source>>,
    pub projected: Option<Projected>,
    pub empty_dir: Option<IgnoredAny>,
    pub host_path: OrEmpty<HostPath>,
    pub persistent_volume_claim: OrEmpty<Claim>,
}

impl Volume {
    /// Whether the kubelet writes its files: a configMap, secret, downwardAPI or projected volume.
    pub fn is_config(&self) -> bool {
        self.projected.is_some()
            || [&self.config_map, &self.secret, &self.downward_api].into_iter().any(Option::is_some)
    }

    /// Its ConfigMaps, Secrets and downward API lists, each with its path within the volume.
    pub fn sources(&self) -> impl Iterator<Item = (Path, &Source)> {
        let own = present([&self.config_map, &self.secret, &self.downward_api]);
        let projected = self.projections().iter().enumerate().flat_map(|(index, projection)| {
            present([&projection.config_map, &projection.secret, &projection.downward_api])
                .map(move |(key, source)| (path!["projected", "sources", index, key], source))
        });
        own.map(|(key, source)| (path![key], source)).chain(projected)
    }

    /// The files of a config volume, as far as the pod spec tells.
    pub fn files(&self) -> Files<'_> {
        let mut files = Files { listed: BTreeSet::new(), is_complete: true, is_optional: false };
        for (_, source) in self.sources() {
            files.listed.extend(source.items.iter().map(|item| item.path.as_str()));
            files.is_complete &= !source.items.is_empty();
            files.is_optional |= source.is_optional();
        }
        for projection in self.projections() {
            let single = [&projection.service_account_token, &projection.cluster_trust_bundle];
            files.listed.extend(single.into_iter().flatten().map(|item| item.path.as_str()));
        }
        files
    }

    fn projections(&self) -> &[Projection] {
        self.projected.as_ref().map_or(&[], |projected| &projected.sources)
    }
}

fn present(sources: [&Option<Box<Source>>; 3]) -> impl Iterator<Item = (&'static str, &Source)> {
    let keyed = ["configMap", "secret", "downwardAPI"].into_iter().zip(sources);
    keyed.filter_map(|(key, source)| Some((key, source.as_deref()?)))
}

pub struct Files<'a> {
    pub listed: BTreeSet<&'a str>,
    /// If not, the keys of a ConfigMap or Secret are files too.
    pub is_complete: bool,
    /// Whether a listed file may be missing.
    pub is_optional: bool,
}

/// A ConfigMap, a Secret or the downward API, as a source of files.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Source {
    pub name: Word,
    pub secret_name: Word,
    optional: Lenient<bool>,
    pub default_mode: Lenient<u32>,
    pub items: List<Item>,
}

impl Source {
    pub fn is_optional(&self) -> bool {
        self.optional.or(false) != Some(false)
    }
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Item {
    pub key: Word,
    pub path: Word,
    pub mode: Lenient<u32>,
    pub resource_field_ref: OrEmpty<ResourceField>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Projected {
    pub default_mode: Lenient<u32>,
    sources: List<Projection>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Projection {
    config_map: Option<Box<Source>>,
    secret: Option<Box<Source>>,
    #[serde(rename = "downwardAPI")]
    downward_api: Option<Box<Source>>,
    service_account_token: Option<Box<Item>>,
    cluster_trust_bundle: Option<Box<Item>>,
}

#[derive(Default, Deserialize)]
pub struct HostPath {
    r#type: Word,
}

impl HostPath {
    pub fn is_file(&self) -> bool {
        matches!(self.r#type.as_str(), "File" | "FileOrCreate" | "Socket")
    }
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Claim {
    pub claim_name: Word,
}
