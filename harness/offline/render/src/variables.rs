//! Finds the ConfigMaps and Secrets from which Flux takes variables and values.

use std::collections::{BTreeMap, HashMap};

use pitfall_manifest::Object;
use pitfall_sources::variables::Variables;
use serde::Deserialize;
use serde_json::{Map, Value};

/// The `postBuild` of a Flux Kustomization.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(crate) struct PostBuild {
    substitute: Map<String, Value>,
    substitute_from: Vec<Reference>,
    #[serde(skip)]
    pub owner: String,
    #[serde(skip)]
    pub namespace: String,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub(crate) struct Reference {
    pub kind: String,
    pub name: String,
}

/// By key. `None` where the value must not be shown, or is not certain.
type Data = BTreeMap<String, Option<String>>;

/// The ConfigMaps and Secrets of a run, by kind and name.
#[derive(Default)]
pub(crate) struct Stores<'a>(HashMap<(&'a str, &'a str), Vec<&'a Object>>);

impl<'a> Stores<'a> {
    pub fn new(objects: impl Iterator<Item = &'a Object>) -> Self {
        let mut stores = Self::default();
        for object in objects.filter(|object| is_store(object)) {
            stores.0.entry((&object.kind, &object.name)).or_default().push(object);
        }
        stores
    }

    /// Each cluster of a repository may have its own version. A key counts if any version has it,
    /// and its value if all agree.
    pub fn data(&self, reference: &Reference, namespace: &str) -> Option<Data> {
        let named = self.0.get(&(reference.kind.as_str(), reference.name.as_str()))?;
        let may_be_meant = |object: &&&Object| {
            object.namespace == namespace || object.namespace.is_empty() || namespace.is_empty()
        };
        named.iter().filter(may_be_meant).map(|object| data_of(object)).reduce(|a, b| {
            let agreed = |key: &String| a.get(key)?.clone().filter(|_| a.get(key) == b.get(key));
            a.keys().chain(b.keys()).map(|key| (key.clone(), agreed(key))).collect()
        })
    }
}

pub(crate) fn is_store(object: &Object) -> bool {
    object.api_version == "v1" && matches!(object.kind.as_str(), "ConfigMap" | "Secret")
}

fn data_of(object: &Object) -> Data {
    let json: Value = serde_json::from_str(&object.json).unwrap_or_default();
    let is_readable = object.kind == "ConfigMap" && json["sops"].is_null();
    let entries = ["data", "stringData"].into_iter().filter_map(|key| json[key].as_object());
    let readable = |value: &Value| value.as_str().filter(|_| is_readable).map(String::from);
    entries.flatten().map(|(key, value)| (key.clone(), readable(value))).collect()
}

impl PostBuild {
    pub fn sources(&self) -> impl Iterator<Item = &str> {
        self.substitute_from.iter().map(|reference| reference.name.as_str())
    }

    /// Later sources override earlier ones, and `substitute` overrides all.
    pub fn variables(&self, stores: &Stores) -> Variables {
        let mut variables =
            Variables { owner: self.owner.clone(), is_complete: true, ..Variables::default() };
        for reference in &self.substitute_from {
            match stores.data(reference, &self.namespace) {
                Some(data) => variables.defined.extend(data),
                None => {
                    variables.is_complete = false;
                    variables.defined.values_mut().for_each(|value| *value = None);
                }
            }
        }
        for (name, value) in &self.substitute {
            variables.defined.insert(name.clone(), value.as_str().map(String::from));
        }
        for value in variables.defined.values_mut().flatten() {
            value.retain(|character| character != '\n');
        }
        variables
    }
}
