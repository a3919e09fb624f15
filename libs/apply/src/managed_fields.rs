//! What server-side apply has recorded in a stored object's `managedFields`.

use std::collections::HashMap;

use pitfall_sdk::prelude::*;
use serde_json::{Map, Value};

/// The objects that a manager owns as a whole. For any other, an empty set means that it was
/// applied empty.
const ATOMIC: [&str; 9] = [
    "configMapKeyRef",
    "dataSource",
    "fieldRef",
    "labelSelector",
    "nodeSelector",
    "resourceFieldRef",
    "roleRef",
    "secretKeyRef",
    "selector",
];

pub(crate) struct Managers(Vec<Manager>);

#[derive(Deserialize)]
pub(crate) struct Manager {
    pub manager: Text,
    operation: Text,
    subresource: Text,
    #[serde(default, rename = "fieldsV1")]
    fields: Value,
}

impl Managers {
    /// Entries that cannot be read show nothing.
    pub fn of(stored: &Object) -> Self {
        Self(stored.read_at(&path!["metadata", "managedFields"]).unwrap_or_default())
    }

    /// Those that applied more than metadata. Beside a client-side apply they are controllers.
    pub fn server_side(&self) -> impl Iterator<Item = &Manager> {
        let is_client_side = self.0.iter().any(|own| own.manager == "kubectl-client-side-apply");
        self.0.iter().filter(move |own| !is_client_side && own.has_applied_content())
    }
}

impl Manager {
    fn has_applied_content(&self) -> bool {
        let mut keys = self.fields.as_object().into_iter().flat_map(Map::keys);
        self.operation == "Apply"
            && self.subresource.is_empty()
            && keys.any(|key| key != "f:metadata")
    }
}

/// The part of a stored object that came by server-side apply. `None` unless exactly one manager
/// did that, since only then is it known who applies next.
pub fn applied_server_side(stored: &Object) -> Option<Value> {
    let managers = Managers::of(stored);
    let [manager] = Vec::from_iter(managers.server_side())[..] else { return None };
    Some(owned_part("", &stored.read_whole().ok()?, &manager.fields))
}

fn owned_part(name: &str, value: &Value, owned: &Value) -> Value {
    let Some(owned) = owned.as_object() else { return Value::Null };
    match value {
        Value::Object(fields) if !(owned.is_empty() && ATOMIC.contains(&name)) => {
            let part = |(key, field): (&String, _)| {
                Some((key.clone(), owned_part(key, field, owned.get(&format!("f:{key}"))?)))
            };
            Value::Object(fields.iter().filter_map(part).collect())
        }
        Value::Array(items) if owned.keys().any(|key| key.starts_with("k:")) => {
            owned_items(items, owned)
        }
        _ => value.clone(),
    }
}

/// An item is named by some of its fields, as in `k:{"containerPort":80,"protocol":"TCP"}`.
fn owned_items(items: &[Value], owned: &Map<String, Value>) -> Value {
    let (mut names, mut by_identity) = (Vec::new(), HashMap::new());
    for (key, fields) in owned {
        let identity = key.strip_prefix("k:").and_then(|json| serde_json::from_str(json).ok());
        if let Some(Value::Object(identity)) = identity {
            names = identity.keys().cloned().collect();
            by_identity.insert(Vec::from_iter(identity.into_values()), fields);
        }
    }
    let part = |item: &Value| {
        let identity: Vec<_> = names.iter().map(|name| item[name].clone()).collect();
        Some(owned_part("", item, by_identity.get(&identity)?))
    };
    items.iter().filter_map(part).collect()
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn applied(managers: Value) -> Option<Value> {
        let stored = json!({"metadata": {"managedFields": managers}, "spec": {
            "selector": {"matchLabels": {"app": "web"}},
            "resources": {"limits": {"cpu": "1"}},
            "args": ["a"],
            "env": [{"name": "INJECTED", "value": "1"}, {"name": "OWN", "value": "2"}],
            "dnsPolicy": "ClusterFirst",
        }});
        applied_server_side(&Object::new(&stored.to_string()))
    }

    fn manager(name: &str, operation: &str) -> Value {
        json!({"manager": name, "operation": operation, "fieldsV1": {"f:spec": {
            "f:selector": {},
            "f:resources": {},
            "f:args": {},
            "f:env": {"k:{\"name\":\"OWN\"}": {".": {}, "f:name": {}, "f:value": {}}},
        }}})
    }

    #[test]
    fn defaults_and_injected_fields_were_not_applied() {
        let spec = json!({"selector": {"matchLabels": {"app": "web"}}, "resources": {},
            "args": ["a"], "env": [{"name": "OWN", "value": "2"}]});
        assert_eq!(applied(json!([manager("helm", "Apply")])), Some(json!({"spec": spec})));
    }

    #[test]
    fn nothing_is_known_unless_one_manager_applies() {
        for managers in [
            json!([manager("helm", "Update")]),
            json!([manager("a", "Apply"), manager("b", "Apply")]),
            json!([manager("a", "Apply"), manager("kubectl-client-side-apply", "Update")]),
            json!("none"),
        ] {
            assert_eq!(applied(managers), None);
        }
    }
}
