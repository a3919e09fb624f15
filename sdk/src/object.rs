use std::cell::OnceCell;
use std::fmt;

use serde::Deserialize;
use serde::de::IgnoredAny;

use crate::labels::Labels;
use crate::view::{self, OrEmpty, Text, Unreadable};

/// A Kubernetes object, kept as JSON text so that each policy decodes only what it needs.
#[derive(Clone)]
pub struct Object<'a> {
    json: &'a str,
    metadata: OnceCell<Result<Metadata, Unreadable>>,
}

impl<'a> Object<'a> {
    pub fn new(json: &'a str) -> Self {
        Self { json, metadata: OnceCell::new() }
    }

    pub fn json(&self) -> &'a str {
        self.json
    }

    /// Decodes a view: a struct with just the fields that the rule is about. Each call is one
    /// pass over the text, and reads at most [`view::MAX_ITEMS`] list items.
    pub fn read<View: Deserialize<'a>>(&self) -> Result<View, Unreadable> {
        view::read(self.json)
    }

    /// Decodes a tree of any size. For a mutation, read a `serde_json::Value`, which loses nothing.
    pub fn read_whole<Tree: Deserialize<'a>>(&self) -> Result<Tree, Unreadable> {
        serde_json::from_str(self.json).map_err(|error| view::explain(self.json, &error))
    }

    pub fn metadata(&self) -> Result<&Metadata, Unreadable> {
        let metadata = self.metadata.get_or_init(|| Metadata::of(self.json));
        metadata.as_ref().map_err(Clone::clone)
    }

    /// Whether it is being deleted.
    pub fn is_terminating(&self) -> bool {
        // A search is far cheaper than reading the metadata, and nearly always settles it.
        self.json.contains("deletionTimestamp")
            && self.metadata().is_ok_and(Metadata::is_terminating)
    }

    pub(crate) fn into_metadata(self) -> Result<Metadata, Unreadable> {
        self.metadata.into_inner().unwrap_or_else(|| Metadata::of(self.json))
    }
}

impl fmt::Debug for Object<'_> {
    // It may be a Secret.
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Object({} bytes)", self.json.len())
    }
}

/// The commonly needed part of an object's `metadata`.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Metadata {
    /// Empty while only `generateName` is set.
    pub name: Text,
    /// Empty for cluster-scoped objects, and in files that leave it to kubectl.
    pub namespace: Text,
    #[serde(default)]
    pub labels: Labels,
    pub generation: Option<i64>,
    resource_version: Option<IgnoredAny>,
    deletion_timestamp: Option<IgnoredAny>,
}

impl Metadata {
    pub(crate) fn of(object: &str) -> Result<Self, Unreadable> {
        #[derive(Deserialize)]
        struct WithMetadata {
            metadata: OrEmpty<Metadata>,
        }
        Ok(view::read::<WithMetadata>(object)?.metadata.0)
    }

    /// Whether the object came out of a cluster. With a CREATE, that means an audit or a dump.
    pub fn is_stored(&self) -> bool {
        self.resource_version.is_some()
    }

    pub fn is_terminating(&self) -> bool {
        self.deletion_timestamp.is_some()
    }

    /// Whether two objects of one kind are versions of the same object.
    pub fn same_identity(&self, other: &Self) -> bool {
        self.name == other.name && self.namespace == other.namespace
    }
}

/// `namespace/name`, or the name alone.
impl fmt::Display for Metadata {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if !self.namespace.is_empty() {
            write!(f, "{}/", self.namespace)?;
        }
        self.name.fmt(f)
    }
}
