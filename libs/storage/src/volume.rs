//! A PersistentVolume.

use std::collections::BTreeMap;

use pitfall_sdk::prelude::*;
use pitfall_sdk::selector::Requirement;
use pitfall_workloads::Quantity;
use serde::de::IgnoredAny;

use crate::Terms;

/// The built-in sources that are attached to one node at a time.
const DISKS: &[&str] = &[
    "awsElasticBlockStore",
    "azureDisk",
    "cinder",
    "fc",
    "gcePersistentDisk",
    "iscsi",
    "rbd",
    "vsphereVolume",
];

/// Joins find a volume that is still free by the name of its class.
#[derive(Clone, Debug)]
pub struct Volume {
    pub terms: Terms,
    pub capacity: Option<Quantity>,
    pub claim_ref: Option<ClaimRef>,
    pub source: Source,
    /// Whether its node affinity goes by anything finer than a zone.
    pub is_tied_to_node: bool,
    pub is_bound: bool,
}

/// The claim for which a volume is kept.
#[derive(Clone, Debug, Deserialize)]
pub struct ClaimRef {
    pub namespace: Text,
    pub name: Text,
    /// Set once the two have been bound.
    pub uid: Text,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Source {
    Csi {
        driver: String,
    },
    /// A built-in kind of disk.
    Disk,
    /// What a node mounts without attaching it, such as `nfs` or `hostPath`.
    Other,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Spec {
    claim_ref: Option<ClaimRef>,
    csi: Option<Csi>,
}

#[derive(Deserialize)]
struct Csi {
    driver: Text,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct NodeTerm {
    match_expressions: List<Requirement>,
    match_fields: List<IgnoredAny>,
}

impl NodeTerm {
    fn is_finer_than_zone(&self) -> bool {
        let is_area = |key: &str| key.ends_with("zone") || key.ends_with("region");
        !self.match_fields.is_empty()
            || self.match_expressions.iter().any(|requirement| !is_area(&requirement.key))
    }
}

impl Joinable for Volume {
    const LOOKUPS: &[Lookup] = &[Lookup::all(api::PERSISTENT_VOLUME).offline_only()];

    fn read(_: Api, object: &Object) -> Result<Option<Self>, Unreadable> {
        let spec: Spec = object.read_at(&path!["spec"])?;
        let fields: BTreeMap<String, IgnoredAny> = object.read_at(&path!["spec"])?;
        let capacity: Lenient<Quantity> = object.read_at(&path!["spec", "capacity", "storage"])?;
        let node_terms: Vec<NodeTerm> =
            object.read_at(&path!["spec", "nodeAffinity", "required", "nodeSelectorTerms"])?;
        let source = match spec.csi {
            Some(csi) => Source::Csi { driver: csi.driver.0 },
            None if DISKS.iter().any(|disk| fields.contains_key(*disk)) => Source::Disk,
            None => Source::Other,
        };
        Ok(Some(Self {
            terms: Terms::read(object)?,
            capacity: capacity.given().copied(),
            claim_ref: spec.claim_ref,
            source,
            is_tied_to_node: node_terms.iter().any(NodeTerm::is_finer_than_zone),
            is_bound: object.read_at::<String>(&path!["status", "phase"])? == "Bound",
        }))
    }

    fn reference(&self) -> Option<&str> {
        let is_free = self.claim_ref.as_ref().is_none_or(|claim| claim.uid.is_empty());
        is_free.then(|| self.terms.class.given().map_or("", String::as_str))
    }
}
