//! The `io.kubewarden.metadata` section of a module.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use wasm_encoder::{CustomSection, RawSection};
use wasmparser::{Parser, Payload};

use crate::cluster::Kind;

pub const SECTION: &str = "io.kubewarden.metadata";

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("not a WebAssembly module")]
    NotWasm,
    #[error("a damaged WebAssembly module: {0}")]
    Damaged(String),
    #[error("invalid Kubewarden metadata: {0}")]
    Invalid(String),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Metadata {
    pub protocol_version: String,
    pub rules: Vec<Rule>,
    pub mutating: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub annotations: Option<BTreeMap<String, String>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub background_audit: Option<bool>,
    #[serde(default)]
    pub context_aware_resources: Vec<Kind>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub execution_mode: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub host_capabilities: Option<Vec<String>>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Rule {
    pub api_groups: Vec<String>,
    pub api_versions: Vec<String>,
    pub resources: Vec<String>,
    pub operations: Vec<String>,
}

impl Metadata {
    pub fn annotation(&self, key: &str) -> Option<&str> {
        self.annotations.as_ref()?.get(key).map(String::as_str)
    }

    /// Refuses what `kwctl annotate` would refuse of a waPC policy.
    pub fn validate(&self) -> Result<(), Error> {
        if self.protocol_version != "v1" {
            return Err(Error::Invalid("protocolVersion must be \"v1\"".into()));
        }
        for (index, rule) in self.rules.iter().enumerate() {
            (rule.validate())
                .map_err(|fault| Error::Invalid(format!("rules[{index}]: {fault}")))?;
        }
        Ok(())
    }
}

impl Rule {
    fn validate(&self) -> Result<(), String> {
        for (field, values, wildcard) in [
            ("apiGroups", &self.api_groups, "*"),
            ("apiVersions", &self.api_versions, "*"),
            ("operations", &self.operations, "*"),
            ("resources", &self.resources, "*/*"),
        ] {
            if values.is_empty() {
                return Err(format!("{field} is empty"));
            }
            if values.len() > 1 && values.iter().any(|value| value == wildcard) {
                return Err(format!("{wildcard} must stand alone in {field}"));
            }
        }
        let known = ["CREATE", "UPDATE", "DELETE", "CONNECT", "*"];
        if let Some(unknown) = (self.operations.iter()).find(|op| !known.contains(&op.as_str())) {
            return Err(format!("{unknown} is not an operation"));
        }
        for resource in &self.resources {
            let covering = match resource.split_once('/') {
                _ if resource.is_empty() => return Err("a resource is empty".into()),
                Some((parent, child)) => vec![format!("{parent}/*"), format!("*/{child}")],
                None => vec!["*".into()],
            };
            let mut others = self.resources.iter().filter(|other| *other != resource);
            if let Some(wildcard) = others.find(|other| covering.contains(other)) {
                return Err(format!("{wildcard} already covers {resource}"));
            }
        }
        Ok(())
    }
}

/// The JSON text of the section. As in Kubewarden, the first one counts.
pub fn section(wasm: &[u8]) -> Result<Option<&[u8]>, Error> {
    Ok(payloads(wasm)?.iter().find_map(metadata_in))
}

pub fn read(wasm: &[u8]) -> Result<Option<Metadata>, Error> {
    section(wasm)?.map(parse).transpose()
}

/// The module with `metadata` in place of any that it had, if that is valid.
pub fn write(wasm: &[u8], metadata: &impl Serialize) -> Result<Vec<u8>, Error> {
    let json = serde_json::to_vec(metadata).map_err(|error| Error::Invalid(error.to_string()))?;
    parse(&json)?.validate()?;
    let mut module = wasm_encoder::Module::new();
    for payload in payloads(wasm)? {
        if let (Some((id, range)), None) = (payload.as_section(), metadata_in(&payload)) {
            let data = &wasm[range];
            module.section(&RawSection { id, data });
        }
    }
    module.section(&CustomSection { name: SECTION.into(), data: json.into() });
    Ok(module.finish())
}

fn parse(json: &[u8]) -> Result<Metadata, Error> {
    serde_json::from_slice(json).map_err(|error| Error::Invalid(error.to_string()))
}

fn payloads(wasm: &[u8]) -> Result<Vec<Payload<'_>>, Error> {
    if !Parser::is_core_wasm(wasm) {
        return Err(Error::NotWasm);
    }
    let payloads: Result<_, _> = Parser::new(0).parse_all(wasm).collect();
    payloads.map_err(|error| Error::Damaged(error.to_string()))
}

fn metadata_in<'a>(payload: &Payload<'a>) -> Option<&'a [u8]> {
    match payload {
        Payload::CustomSection(section) if section.name() == SECTION => Some(section.data()),
        _ => None,
    }
}
