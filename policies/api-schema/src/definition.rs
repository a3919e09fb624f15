//! The CustomResourceDefinitions of a run, found by the kind that they define.

use pitfall_sdk::prelude::*;

use crate::schema::{Custom, Schema};

pub struct Definition {
    /// `Kind.group`.
    defines: String,
    pub versions: Vec<ListedVersion>,
}

#[derive(Deserialize)]
pub struct ListedVersion {
    pub name: String,
    #[serde(rename = "served")]
    pub is_served: bool,
}

/// One version of a CRD, with its schema. Schemas are large and most go unused, so they are read
/// where they lie.
pub struct DefinedVersion<'a> {
    definition: Object<'a>,
    position: usize,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Written {
    api_version: Text,
    spec: Spec,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Spec {
    group: String,
    names: Names,
    preserve_unknown_fields: OrEmpty<bool>,
    versions: Vec<ListedVersion>,
}

#[derive(Deserialize)]
struct Names {
    kind: String,
}

impl Joinable for Definition {
    const LOOKUPS: &[Lookup] = &[Lookup::all(api::CUSTOM_RESOURCE_DEFINITION).offline_only()];

    fn read(_: Api, object: &Object) -> Result<Option<Self>, Unreadable> {
        // What cannot be read is a patch, or has a fault that is reported on the CRD itself.
        let Ok(Written { api_version, spec }) = object.read() else { return Ok(None) };
        if api_version != api::CUSTOM_RESOURCE_DEFINITION.api_version
            || *spec.preserve_unknown_fields
        {
            return Ok(None);
        }
        let defines = format!("{}.{}", spec.names.kind, spec.group);
        Ok(Some(Self { defines, versions: spec.versions }))
    }

    fn reference(&self) -> Option<&str> {
        Some(&self.defines)
    }
}

impl Definition {
    /// Those of the request's kind, closest first. Several are alternatives.
    pub fn all_of(
        request: &Request,
        cluster: &Cluster,
    ) -> Result<Vec<Neighbour<Self>>, Unreadable> {
        let definitions = cluster.neighbours::<Self>(request)?.anywhere().optional();
        let defines = format!("{}.{}", request.kind.kind, request.kind.group);
        Ok(definitions.referring_to(&defines).found())
    }

    /// The position of a served version in `spec.versions`.
    pub fn served(&self, name: &str) -> Option<usize> {
        self.versions.iter().position(|version| version.is_served && version.name == name)
    }
}

impl<'a> DefinedVersion<'a> {
    pub fn of(
        definition: &Neighbour<Definition>,
        position: usize,
        cluster: &Cluster<'a>,
    ) -> Result<Self, Unreadable> {
        let not_kept = || Unreadable::new(Path::default(), "has a CRD that is not at hand");
        Ok(Self { definition: cluster.whole(definition).ok_or_else(not_kept)?, position })
    }

    /// `None` for a stub, which names no field.
    pub fn schema(&self) -> Option<Schema<'_>> {
        let versions = self.definition.root().ok()?.field("spec")?.field("versions")?;
        Custom::root(
            versions.items().nth(self.position)?.field("schema")?.field("openAPIV3Schema")?,
        )
    }
}
