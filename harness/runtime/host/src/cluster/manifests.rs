//! A cluster made of plain manifests.

use std::collections::{BTreeMap, HashMap};
use std::sync::{Mutex, PoisonError};
use std::time::Instant;

use serde_json::{Value, json};

use super::selectors::Selector;
use super::{Cluster, Get, Kind, List, LookupError, Masks, Reply, list_item, list_reply};

/// Policies ask few distinct lists, unless they build selectors from requests.
const MAX_CACHED_LISTS: usize = 64;

/// What makes two manifests the same object.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Identity {
    pub group: String,
    pub kind: String,
    /// `default` for a built-in namespaced object that names none.
    pub namespace: String,
    pub name: String,
}

impl Identity {
    pub fn of(object: &Value) -> Self {
        let kind = Kind::of(object);
        let metadata = |key: &str| object["metadata"][key].as_str().unwrap_or_default();
        let namespace = match (kind.built_in_is_namespaced(), metadata("namespace")) {
            (Some(false), _) => "",
            (Some(true), "") => "default",
            (_, namespace) => namespace,
        };
        Self {
            group: kind.group_and_version().0.into(),
            kind: kind.kind,
            namespace: namespace.into(),
            name: metadata("name").into(),
        }
    }
}

/// Serves the built-in kinds, the kinds of its objects, and those that its
/// CustomResourceDefinitions define. Any other kind is not installed.
#[derive(Default)]
pub struct Manifests {
    kinds: BTreeMap<Kind, Objects>,
    failing: Vec<String>,
    lists: Mutex<HashMap<List, Reply>>,
}

#[derive(Default)]
struct Objects {
    /// Unknown for a custom kind with no definition and no object that names a namespace.
    namespaced: Option<bool>,
    by_namespace_and_name: BTreeMap<(String, String), Value>,
}

impl Manifests {
    /// A later object replaces an earlier one of the same kind, namespace and name.
    pub fn new(objects: impl IntoIterator<Item = Value>) -> Self {
        let mut cluster = Self::default();
        objects.into_iter().for_each(|object| cluster.add(object));
        cluster
    }

    /// Makes look-ups of these kinds (`Deployment`) fail as they do in an outage.
    pub fn failing(mut self, kinds: impl IntoIterator<Item = String>) -> Self {
        self.failing.extend(kinds);
        self
    }

    pub fn objects(&self) -> impl Iterator<Item = &Value> {
        (self.kinds.values()).flat_map(|objects| objects.by_namespace_and_name.values())
    }

    fn add(&mut self, mut object: Value) {
        let kind = Kind::of(&object);
        let Identity { namespace, name, .. } = Identity::of(&object);
        match (kind.api_version.as_str(), kind.kind.as_str()) {
            ("v1", "Namespace") => add_name_label(&mut object, &name),
            ("apiextensions.k8s.io/v1", "CustomResourceDefinition") => self.define(&object["spec"]),
            _ => {}
        }
        let objects = self.kinds.entry(kind).or_default();
        if !namespace.is_empty() {
            objects.namespaced.get_or_insert(true);
        }
        // Objects without a name are all different, and no name holds a slash.
        let name = match name.is_empty() {
            true => format!("/{}", objects.by_namespace_and_name.len()),
            false => name,
        };
        objects.by_namespace_and_name.insert((namespace, name), object);
    }

    fn define(&mut self, spec: &Value) {
        let text = |value: &Value| value.as_str().unwrap_or_default().to_owned();
        let versions = spec["versions"].as_array().into_iter().flatten();
        for version in versions.filter(|version| version["served"] != false) {
            let kind = Kind {
                api_version: format!("{}/{}", text(&spec["group"]), text(&version["name"])),
                kind: text(&spec["names"]["kind"]),
            };
            self.kinds.entry(kind).or_default().namespaced = Some(spec["scope"] != "Cluster");
        }
    }

    /// Whether the kind is namespaced, if that is known, and its objects.
    fn discover(&self, kind: &Kind) -> Result<(Option<bool>, Option<&Objects>), LookupError> {
        if self.failing.contains(&kind.kind) {
            return Err(LookupError::Unreachable {
                kind: kind.clone(),
                cause: "ServiceError: client error (Connect)".into(),
            });
        }
        let same_version = |other: &Kind| other.api_version == kind.api_version;
        match (kind.built_in_is_namespaced(), self.kinds.get(kind)) {
            (Some(namespaced), objects) => Ok((Some(namespaced), objects)),
            (None, Some(objects)) => Ok((objects.namespaced, Some(objects))),
            _ if kind.has_built_in_version() || self.kinds.keys().any(same_version) => {
                Err(LookupError::NoSuchKind(kind.clone()))
            }
            _ => Err(LookupError::NoSuchGroup(kind.clone())),
        }
    }

    fn select(&self, query: &List) -> Result<Reply, LookupError> {
        let (namespaced, objects) = self.discover(&query.kind)?;
        if namespaced == Some(false) && query.namespace.is_some() {
            return Err(LookupError::NotNamespaced(query.kind.clone()));
        }
        let selector = Selector::of(query).map_err(LookupError::Failed)?;
        let masks = Masks::new(query.field_masks.as_ref());
        let is_built_in = query.kind.built_in_is_namespaced().is_some();
        let items = (objects.into_iter())
            .flat_map(|objects| &objects.by_namespace_and_name)
            .filter(|((namespace, _), object)| {
                query.namespace.as_ref().is_none_or(|only| only == namespace)
                    && selector.matches(object, namespace)
            })
            .map(|(_, object)| {
                let mut item = list_item(object, &masks);
                // The API server leaves the type off the items of its own kinds.
                item.has_type = !is_built_in;
                item.to_string()
            });
        Ok(list_reply(&query.kind, items))
    }
}

impl Cluster for Manifests {
    fn get(&self, query: &Get, _: Instant) -> Result<Reply, LookupError> {
        let (namespaced, objects) = self.discover(&query.kind)?;
        let namespace = match (namespaced, &query.namespace) {
            (Some(true), None) => return Err(LookupError::NamespaceNeeded(query.kind.clone())),
            (Some(true), Some(namespace)) => namespace.clone(),
            _ => String::new(),
        };
        let key = (namespace, query.name.clone());
        let object = objects
            .and_then(|objects| objects.by_namespace_and_name.get(&key))
            .ok_or_else(|| LookupError::NotFound(query.clone().into()))?;
        let masks = Masks::new(query.field_masks.as_ref());
        Ok(masks.apply(object).to_string().into())
    }

    fn list(&self, query: &List, _: Instant) -> Result<Reply, LookupError> {
        let lists = || self.lists.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(reply) = lists().get(query) {
            return Ok(reply.clone());
        }
        let reply = self.select(query)?;
        let mut lists = lists();
        if lists.len() >= MAX_CACHED_LISTS {
            lists.clear();
        }
        lists.insert(query.clone(), reply.clone());
        Ok(reply)
    }
}

/// The API server labels every Namespace with its name.
fn add_name_label(namespace: &mut Value, name: &str) {
    let Some(Value::Object(metadata)) = namespace.get_mut("metadata") else {
        return;
    };
    let labels = metadata.entry("labels").or_insert(Value::Null);
    if labels.is_null() || labels.is_object() {
        labels["kubernetes.io/metadata.name"] = json!(name);
    }
}
