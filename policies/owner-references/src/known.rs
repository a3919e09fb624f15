//! What a run knows of one kind: its scope, and its objects by uid and by name.

use std::cell::RefCell;
use std::collections::{BTreeMap, HashMap};
use std::rc::Rc;

use pitfall_resources::Scope;
use pitfall_sdk::GroupVersionKind;
use pitfall_sdk::cluster::Sourced;
use pitfall_sdk::origin::Origin;
use pitfall_sdk::prelude::*;

use crate::declaration::AUDITED;

#[derive(Default)]
pub struct Known {
    pub scope: Option<Scope>,
    /// Whether an object that is not here does not exist.
    pub is_whole: bool,
    /// The version in which a cluster listed it.
    pub listed_version: Option<String>,
    pub by_uid: HashMap<String, ByNamespace>,
    pub by_name: HashMap<String, ByNamespace>,
}

/// The empty namespace is that of a cluster-scoped object, or one that is not known.
pub type ByNamespace = BTreeMap<String, Vec<Rc<Candidate>>>;

/// An object that may be an owner.
pub struct Candidate {
    pub api_version: String,
    pub namespace: String,
    pub has_uid: bool,
    pub origin: Origin,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Header {
    api_version: Text,
    metadata: OrEmpty<Uid>,
}

#[derive(Default, Deserialize)]
struct Uid {
    uid: Text,
}

#[derive(Default, Deserialize)]
struct DefinitionSpec {
    group: Text,
    names: OrEmpty<Names>,
    scope: Text,
}

#[derive(Default, Deserialize)]
struct Names {
    kind: Text,
}

/// A group and a kind.
type Key = (String, String);

#[derive(Default)]
struct Cache(RefCell<HashMap<Key, Rc<Known>>>);

/// The scope of each custom kind whose definition is in the run.
struct DefinedScopes(HashMap<Key, Vec<Scope>>);

impl Known {
    /// Built once for each kind.
    pub fn of(kind: &GroupVersionKind, cluster: &Cluster) -> Rc<Self> {
        let cache = cluster.derive(|_| Cache::default());
        let mut cache = cache.0.borrow_mut();
        let known = cache.entry((kind.group.clone(), kind.kind.clone()));
        Rc::clone(known.or_insert_with(|| Rc::new(Self::read(kind, cluster))))
    }

    fn read(kind: &GroupVersionKind, cluster: &Cluster) -> Self {
        let mut known = Self { scope: declared_scope(kind, cluster), ..Self::default() };
        let Some(objects) = cluster.at_hand(kind) else { return known };
        if cluster.venue() == Venue::Audit {
            let audited = AUDITED.iter().find(|api| api.is(kind));
            known.is_whole = audited.is_some() || !objects.is_empty();
            known.listed_version = audited.map(|api| api.api_version.into());
        }
        let mut stored_scopes = Vec::new();
        for Sourced { json, origin } in objects {
            let object = Object::new(&json);
            stored_scopes.extend(object.metadata().ok().and_then(stored_scope));
            match (object.metadata(), object.read()) {
                (Ok(metadata), Ok(header)) => known.add(metadata, header, origin),
                _ => known.is_whole = false,
            }
        }
        known.scope = known.scope.or_else(|| unanimous(&stored_scopes));
        known
    }

    fn add(&mut self, metadata: &Metadata, header: Header, origin: Origin) {
        if self.is_whole {
            self.listed_version = Some(header.api_version.to_string());
        }
        let (uid, namespace) = (header.metadata.0.uid.0, metadata.namespace.to_string());
        let candidate = Rc::new(Candidate {
            api_version: header.api_version.0,
            namespace: namespace.clone(),
            has_uid: !uid.is_empty(),
            origin,
        });
        for (index, key) in
            [(&mut self.by_uid, uid), (&mut self.by_name, metadata.name.to_string())]
        {
            index
                .entry(key)
                .or_default()
                .entry(namespace.clone())
                .or_default()
                .push(Rc::clone(&candidate));
        }
    }
}

/// Only the API server's word counts: a file may have a namespace too many, or too few.
fn stored_scope(metadata: &Metadata) -> Option<Scope> {
    let scope = if metadata.namespace.is_empty() { Scope::Cluster } else { Scope::Namespaced };
    metadata.is_stored().then_some(scope)
}

/// Files that are alternatives may disagree.
fn unanimous(scopes: &[Scope]) -> Option<Scope> {
    scopes.first().copied().filter(|first| scopes.iter().all(|scope| scope == first))
}

fn declared_scope(kind: &GroupVersionKind, cluster: &Cluster) -> Option<Scope> {
    if let Some(built_in) = pitfall_resources::of_kind(&kind.group, &kind.kind) {
        return Some(built_in.scope);
    }
    unanimous(cluster.derive(DefinedScopes::read).0.get(&(kind.group.clone(), kind.kind.clone()))?)
}

impl DefinedScopes {
    fn read(cluster: &Cluster) -> Self {
        let scope_of = |definition: Sourced| {
            let spec: DefinitionSpec =
                Object::new(&definition.json).read_at(&path!["spec"]).ok()?;
            let scope = match spec.scope.as_str() {
                "Cluster" => Scope::Cluster,
                "Namespaced" => Scope::Namespaced,
                _ => return None,
            };
            Some(((spec.group.0, spec.names.0.kind.0), scope))
        };
        let definitions = cluster.at_hand(&GroupVersionKind::new(
            api::CUSTOM_RESOURCE_DEFINITION.api_version,
            api::CUSTOM_RESOURCE_DEFINITION.kind,
        ));
        let mut scopes = HashMap::<Key, Vec<Scope>>::new();
        for (key, scope) in definitions.into_iter().flatten().filter_map(scope_of) {
            scopes.entry(key).or_default().push(scope);
        }
        Self(scopes)
    }
}
