//! Puts objects that name no namespace into the default one, as kubectl does.

use std::collections::HashMap;

use pitfall_manifest::{Form, Object};
use pitfall_sdk::{Api, Configured, view};
use serde_json::value::to_raw_value;

use crate::entry::Written;
use crate::{FileId, Inputs};

/// The JSON of those objects, by file and position.
pub(crate) type Namespaced = HashMap<(FileId, usize), String>;

/// Only kinds that a policy names are known to have a namespace, and only those need one.
pub(crate) fn fill_in(inputs: &Inputs, policies: &[Configured]) -> Namespaced {
    let mut apis = Vec::<Api>::new();
    for declaration in policies.iter().map(Configured::declaration) {
        apis.extend(declaration.judges.named());
        apis.extend(declaration.lookups.iter().map(|lookup| lookup.api));
    }
    apis.retain(|api| api.namespaced);
    let needs_one = |object: &Object| {
        let kind = object.group_version_kind();
        object.form == Form::Resource
            && object.namespace.is_empty()
            && apis.iter().any(|api| api.is(&kind))
    };
    let has_default = |written: &Written| inputs.default_namespace_of(written.file).is_some();
    (inputs.written().filter(|written| has_default(written) && needs_one(written.object)))
        .filter_map(|written| {
            let namespace = inputs.default_namespace_of(written.file)?;
            Some((written.indices, moved(&written.object.json, namespace)?))
        })
        .collect()
}

fn moved(json: &str, namespace: &str) -> Option<String> {
    let namespace = to_raw_value(namespace).ok()?;
    let mut object = view::fields_of(json)?;
    let mut metadata = view::fields_of(object.get("metadata")?.get())?;
    metadata.insert("namespace".into(), &namespace);
    let metadata = to_raw_value(&metadata).ok()?;
    object.insert("metadata".into(), &metadata);
    serde_json::to_string(&object).ok()
}
