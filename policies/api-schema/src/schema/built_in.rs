//! The kinds that Kubernetes serves itself.

use pitfall_sdk::api::split_api_version;

use super::Type;
use super::table::KINDS;
pub use super::table::{
    CORE_V1_CONTAINER as CONTAINER, CORE_V1_POD_SPEC as POD_SPEC, META_V1_OBJECT_META as METADATA,
    RELEASE,
};

pub struct Kind {
    pub name: &'static str,
    pub api_version: &'static str,
    pub shape: &'static Shape,
}

impl Kind {
    pub fn group(&self) -> &'static str {
        split_api_version(self.api_version).0
    }
}

pub fn find(api_version: &str, name: &str) -> Option<&'static Kind> {
    KINDS.iter().find(|kind| kind.name == name && kind.api_version == api_version)
}

/// By name, and then by `apiVersion`.
pub fn stable_kinds() -> impl Iterator<Item = &'static Kind> {
    KINDS.iter().filter(|kind| matches!(kind.shape, Shape::Struct(_)))
}

pub enum Shape {
    Leaf(Type),
    ListOf(&'static Shape),
    MapOf(&'static Shape),
    /// Sorted by name.
    Struct(&'static [(&'static str, &'static Shape)]),
}

impl Shape {
    pub(super) fn expects(&self) -> Type {
        match self {
            Self::Leaf(leaf) => *leaf,
            Self::ListOf(_) => Type::List,
            Self::MapOf(_) | Self::Struct(_) => Type::Object,
        }
    }

    pub(super) fn fields(&self) -> &'static [(&'static str, &'static Self)] {
        if let Self::Struct(fields) = self { fields } else { &[] }
    }

    pub(super) fn field(&self, name: &str) -> Option<&'static Self> {
        let fields = self.fields();
        let position = fields.binary_search_by_key(&name, |(name, _)| name).ok()?;
        Some(fields[position].1)
    }
}
