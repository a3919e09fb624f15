//! Moving a check's objects into namespaces that no other check uses.

use std::collections::BTreeMap;

use anyhow::{Result, ensure};
use pitfall_host::cluster::Kind;
use serde_json::{Value, json};

pub struct Placement {
    /// The check's own namespace, in which its entries look.
    own: String,
    /// The first that the applied objects name. It becomes the check's own.
    first_named: Option<String>,
}

impl Placement {
    pub fn new(own: &str, input: &[Value]) -> Self {
        let first_named = input.iter().find_map(|object| object["metadata"]["namespace"].as_str());
        Self { own: own.into(), first_named: first_named.map(Into::into) }
    }

    /// Moves the objects, and returns the Namespaces that they need. Those that stood among the
    /// objects are taken out, and keep their labels.
    pub fn place(&self, lists: [&mut Vec<Value>; 2]) -> Result<Vec<Value>> {
        let mut labels_of = BTreeMap::from([(self.own.clone(), Value::Null)]);
        for objects in lists {
            for namespace in objects.extract_if(.., |object| object["kind"] == "Namespace") {
                let metadata = &namespace["metadata"];
                labels_of.insert(self.name_for(&metadata["name"]), metadata["labels"].clone());
            }
            for object in objects {
                // This also keeps out webhooks, whose Service the API server would dial.
                ensure!(
                    is_namespaced(object),
                    "{} is not a built-in, namespaced kind, so checks cannot each have their own",
                    object["kind"]
                );
                let name = self.name_for(&object["metadata"]["namespace"]);
                object["metadata"]["namespace"] = name.as_str().into();
                labels_of.entry(name).or_default();
            }
        }
        let namespace = |(name, labels)| {
            let metadata = json!({"name": name, "labels": labels});
            json!({"apiVersion": "v1", "kind": "Namespace", "metadata": metadata})
        };
        Ok(labels_of.into_iter().map(namespace).collect())
    }

    fn name_for(&self, written: &Value) -> String {
        match written.as_str() {
            Some(name) if Some(name) != self.first_named.as_deref() => {
                format!("{}-{name}", self.own)
            }
            _ => self.own.clone(),
        }
    }
}

fn is_namespaced(object: &Value) -> bool {
    Kind::of(object).built_in_is_namespaced() == Some(true)
}
