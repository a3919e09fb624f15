//! The CustomResourceDefinitions of a run, found by the kind that they define.

use std::cell::OnceCell;

use pitfall_sdk::prelude::*;
use pitfall_sdk::view::Raw;
use serde_json::Value;

use crate::schema::{Custom, Schema};

pub struct Definition {
    /// `Kind.group`.
    defines: String,
    pub versions: Vec<DefinedVersion>,
}

pub struct DefinedVersion {
    pub name: String,
    pub is_served: bool,
    /// Schemas are large and most go unused, so each is parsed when it is first needed.
    schema_json: String,
    schema: OnceCell<Value>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Written<'a> {
    api_version: Text,
    #[serde(borrow)]
    spec: Spec<'a>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Spec<'a> {
    group: String,
    names: Names,
    preserve_unknown_fields: OrEmpty<bool>,
    #[serde(borrow)]
    versions: Vec<WrittenVersion<'a>>,
}

#[derive(Deserialize)]
struct Names {
    kind: String,
}

#[derive(Deserialize)]
struct WrittenVersion<'a> {
    name: String,
    served: bool,
    #[serde(borrow)]
    schema: Option<Raw<'a>>,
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
        let versions = spec.versions.into_iter().map(|version| DefinedVersion {
            name: version.name,
            is_served: version.served,
            schema_json: version.schema.map_or("null", Raw::get).into(),
            schema: OnceCell::new(),
        });
        let defines = format!("{}.{}", spec.names.kind, spec.group);
        Ok(Some(Self { defines, versions: versions.collect() }))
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

    /// With its position in `spec.versions`.
    pub fn served(&self, name: &str) -> Option<(usize, &DefinedVersion)> {
        let mut versions = self.versions.iter().enumerate();
        versions.find(|(_, version)| version.is_served && version.name == name)
    }
}

impl DefinedVersion {
    /// `None` for a stub, which names no field.
    pub fn schema(&self) -> Option<Schema<'_>> {
        let parse = || serde_json::from_str(&self.schema_json).unwrap_or_default();
        let root = &self.schema.get_or_init(parse)["openAPIV3Schema"];
        root["properties"].is_object().then(|| Custom::root(root))
    }
}
