//! What Kubewarden does to objects on their way to a guest.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Value, json};

use super::{Kind, Reply};

/// Dotted paths to keep. They pass through arrays, and none means everything.
#[derive(Debug, Default)]
pub struct Masks(BTreeMap<String, Masks>);

impl Masks {
    pub fn new(paths: Option<&BTreeSet<String>>) -> Self {
        let mut root = Self::default();
        for path in paths.into_iter().flatten() {
            path.split('.').fold(&mut root, |node, key| node.0.entry(key.into()).or_default());
        }
        if !root.0.is_empty() {
            root.0.extend(
                ["apiVersion", "kind", "metadata"].map(|key| (key.into(), Self::default())),
            );
        }
        root
    }

    pub fn apply(&self, value: &Value) -> Value {
        match value {
            _ if self.0.is_empty() => value.clone(),
            Value::Array(items) => items.iter().map(|item| self.apply(item)).collect(),
            Value::Object(fields) => (self.0.iter())
                .filter_map(|(key, below)| Some((key.clone(), below.apply(fields.get(key)?))))
                .collect(),
            _ => value.clone(),
        }
    }
}

/// An object as it appears in a list.
pub fn list_item(object: &Value, masks: &Masks) -> Value {
    let mut item = masks.apply(object);
    if let Some(metadata) = item.get_mut("metadata").and_then(Value::as_object_mut) {
        metadata.insert("managedFields".into(), json!([]));
        match metadata.entry("annotations").or_insert(Value::Null) {
            Value::Object(annotations) => {
                annotations.remove("kubectl.kubernetes.io/last-applied-configuration");
            }
            none => *none = json!({}),
        }
    }
    item
}

/// The list of `items`, each of which is JSON text.
pub fn list_reply(kind: &Kind, items: impl IntoIterator<Item = impl AsRef<str>>) -> Reply {
    let mut reply = format!(
        r#"{{"apiVersion":{},"kind":{},"metadata":{{}},"items":["#,
        json!(kind.api_version),
        json!(format!("{}List", kind.kind)),
    );
    for (index, item) in items.into_iter().enumerate() {
        if index > 0 {
            reply.push(',');
        }
        reply.push_str(item.as_ref());
    }
    reply.push_str("]}");
    reply.into()
}
