//! Rewrites what the API server would, so that a manifest and its stored form look alike.

use base64::prelude::{BASE64_STANDARD, Engine};
use pitfall_workloads::Kind;
use serde_json::{Map, Value};

/// Takes out the labels that the API server adds, and resolves the alias `serviceAccount`.
pub fn job(job: &mut Value) {
    if let Some(Value::Object(labels)) = job.pointer_mut("/spec/template/metadata/labels") {
        labels.retain(|key, _| !Kind::Job.added_labels().contains(&key.as_str()));
    }
    if let Some(Value::Object(pod)) = job.pointer_mut("/spec/template/spec")
        && let Some(alias) = pod.remove("serviceAccount")
        && pod.get("serviceAccountName").is_none_or(|name| name.is_null() || *name == "")
    {
        pod.insert("serviceAccountName".into(), alias);
    }
}

/// Decodes a Secret's `data`, so that it can be compared with `stringData`.
pub fn decode_data(secret: &mut Value) {
    let Some(Value::Object(data)) = secret.get_mut("data") else { return };
    for value in data.values_mut() {
        let Some(encoded) = value.as_str().map(|text| text.replace(['\r', '\n'], "")) else {
            continue;
        };
        if let Ok(bytes) = BASE64_STANDARD.decode(&encoded) {
            *value = String::from_utf8(bytes).unwrap_or(encoded).into();
        }
    }
}

/// Lays `stringData` over the decoded `data`.
pub fn merge_string_data(secret: &mut Value) {
    let Some(strings) = secret["stringData"].as_object().cloned() else { return };
    let mut data = secret["data"].as_object().cloned().unwrap_or_else(Map::new);
    data.extend(strings);
    secret["data"] = data.into();
}
