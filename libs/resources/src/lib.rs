//! The built-in kinds of Kubernetes, each with its group, resource and scope.
//!
//! `./just generate` writes the table from the newest Kubernetes that k8s-openapi knows, alpha kinds
//! included. A cluster may be newer still, so what the table lacks is unknown, and not wrong.

#[rustfmt::skip]
mod table;

pub use table::BUILT_IN;

/// A kind that the API server serves, in whichever version.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Resource {
    /// Empty for the core group.
    pub group: &'static str,
    pub kind: &'static str,
    /// The lower-case plural, as in URLs and RBAC rules.
    pub name: &'static str,
    pub scope: Scope,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    Namespaced,
    Cluster,
}

pub fn of_kind(group: &str, kind: &str) -> Option<&'static Resource> {
    BUILT_IN.iter().find(|resource| resource.kind == kind && resource.group == group)
}

/// The resources of this plural name. Only `events` is in two groups.
pub fn named(name: &str) -> impl Iterator<Item = &'static Resource> {
    BUILT_IN.iter().filter(move |resource| resource.name == name)
}
