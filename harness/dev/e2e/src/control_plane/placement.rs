//! Moving a check's objects into namespaces that no other check uses.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::confinement::backends_mut;
use super::kinds::Kinds;

/// A subject's name that begins with one of these goes on with a namespace.
const ACCOUNT_PREFIXES: [&str; 2] = ["system:serviceaccount:", "system:serviceaccounts:"];

pub struct Placement {
    /// The check's own namespace, in which its entries look.
    pub own: String,
    /// The first that the applied objects name. It becomes the check's own.
    first_named: Option<String>,
}

impl Placement {
    pub fn new(own: String, input: &[Value]) -> Self {
        let declared = || {
            let namespace = input.iter().find(|object| object["kind"] == "Namespace")?;
            namespace["metadata"]["name"].as_str()
        };
        let used = input.iter().find_map(|object| object["metadata"]["namespace"].as_str());
        Self { own, first_named: used.or_else(declared).map(Into::into) }
    }

    /// Moves the objects, and returns the labels of the namespaces that they need. Namespaces that
    /// stood among the objects are taken out.
    pub fn place(&self, kinds: &Kinds, lists: [&mut Vec<Value>; 2]) -> BTreeMap<String, Value> {
        let mut labels_of = BTreeMap::from([(self.own.clone(), Value::Null)]);
        for objects in lists {
            for namespace in objects.extract_if(.., |object| object["kind"] == "Namespace") {
                let metadata = &namespace["metadata"];
                let name = self.name_for(metadata["name"].as_str());
                labels_of.insert(name, metadata["labels"].clone());
            }
            for object in objects {
                self.move_references(object);
                if !kinds.is_cluster_scoped(object) {
                    let name = self.name_for(object["metadata"]["namespace"].as_str());
                    object["metadata"]["namespace"] = json!(name);
                    labels_of.entry(name).or_default();
                }
            }
        }
        labels_of
    }

    /// Where the objects are that the check's files put into this namespace.
    pub fn name_for(&self, written: Option<&str>) -> String {
        match written {
            Some(name) if Some(name) != self.first_named.as_deref() => {
                format!("{}-{name}", self.own)
            }
            _ => self.own.clone(),
        }
    }

    fn move_references(&self, object: &mut Value) {
        let subjects = object.get_mut("subjects").and_then(Value::as_array_mut);
        for subject in subjects.into_iter().flatten() {
            self.move_reference(subject);
            if let Some(name) = subject["name"].as_str().and_then(|name| self.moved_account(name)) {
                subject["name"] = json!(name);
            }
        }
        if let Some(claim) = object.pointer_mut("/spec/claimRef") {
            self.move_reference(claim);
        }
        for backend in backends_mut(object) {
            if let Some(service) = backend.get_mut("service") {
                self.move_reference(service);
            }
        }
    }

    fn move_reference(&self, reference: &mut Value) {
        if let Some(Value::String(namespace)) = reference.get_mut("namespace")
            && !namespace.is_empty()
        {
            *namespace = self.name_for(Some(namespace));
        }
    }

    fn moved_account(&self, subject: &str) -> Option<String> {
        ACCOUNT_PREFIXES.iter().find_map(|prefix| {
            let rest = subject.strip_prefix(prefix)?;
            let (namespace, account) = rest.split_at(rest.find(':').unwrap_or(rest.len()));
            Some(format!("{prefix}{}{account}", self.name_for(Some(namespace))))
        })
    }
}
