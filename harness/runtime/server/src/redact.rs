//! Takes credentials out of what is recorded.

use pitfall_host::AdmissionRequest;
use pitfall_sdk::secret;
use serde_json::Value;

const REDACTED: &str = "REDACTED";
const REDACTED_IN_BASE64: &str = "UkVEQUNURUQ=";

pub(crate) fn request(request: &mut AdmissionRequest) {
    request.user_info.extra = None;
    for value in request.object.iter_mut().chain(&mut request.old_object) {
        object(&request.kind.kind, value);
    }
}

/// Keys stay, so that a case still shows the object's shape.
pub(crate) fn object(kind: &str, object: &mut Value) {
    let fields: &[_] = match kind {
        // kubectl and other tools keep a copy of the whole Secret in an annotation.
        _ if secret::is_kind(kind) => &[
            ("/data", REDACTED_IN_BASE64),
            ("/stringData", REDACTED),
            ("/metadata/annotations", REDACTED),
        ],
        "TokenReview" => &[("/spec/token", REDACTED)],
        "TokenRequest" => &[("/status/token", REDACTED)],
        _ => &[],
    };
    for (pointer, replacement) in fields {
        match object.pointer_mut(pointer) {
            None | Some(Value::Null) => {}
            Some(Value::Object(map)) => map.values_mut().for_each(|v| *v = (*replacement).into()),
            Some(other) => *other = (*replacement).into(),
        }
    }
    if embedded_secrets(object)
        && let Some(Value::Object(annotations)) = object.pointer_mut("/metadata/annotations")
    {
        annotations.values_mut().for_each(|value| *value = REDACTED.into());
    }
}

/// Redacts the Secrets that custom resources carry as templates, and says whether there were any.
fn embedded_secrets(value: &mut Value) -> bool {
    let children: Vec<_> = match value {
        Value::Object(fields) => fields.values_mut().collect(),
        Value::Array(items) => items.iter_mut().collect(),
        _ => return false,
    };
    let mut found = false;
    for child in children {
        if child["kind"].as_str().is_some_and(secret::is_kind) || child["stringData"].is_object() {
            object("Secret", child);
            found = true;
        } else {
            found |= embedded_secrets(child);
        }
    }
    found
}
