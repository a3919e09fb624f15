//! Where the modules are.

use std::collections::BTreeMap;

use pitfall_sdk::Linked;

pub(crate) const VERSION: &str = env!("CARGO_PKG_VERSION");

/// One segment, so that kustomize can swap it for a prefix of any depth.
pub(crate) const PLACEHOLDER_REGISTRY: &str = "registry.example.com";

#[derive(Debug)]
pub struct Release {
    registry: String,
    /// By policy id; `None` stands for every policy under its version tag.
    published: Option<BTreeMap<String, Published>>,
}

/// A module in a registry.
#[derive(Debug)]
pub struct Published {
    pub version: String,
    /// The digest of its OCI manifest.
    pub digest: String,
}

impl Release {
    /// `registry` is a host and a prefix, and `modules` are keyed by policy id.
    pub fn pinned(registry: &str, modules: BTreeMap<String, Published>) -> Self {
        Self { registry: registry.into(), published: Some(modules) }
    }

    pub(crate) fn unpublished() -> Self {
        Self { registry: PLACEHOLDER_REGISTRY.into(), published: None }
    }

    pub(crate) fn registry(&self) -> &str {
        &self.registry
    }

    pub(crate) fn is_pinned(&self) -> bool {
        self.published.is_some()
    }

    /// The policies that have a module. One that is missing would stop a whole policy-server.
    pub fn policies(&self) -> impl Iterator<Item = &'static Linked> {
        (pitfall_catalogue::all().iter())
            .filter(|policy| !self.is_pinned() || self.published(policy).is_some())
    }

    pub(crate) fn published(&self, policy: &Linked) -> Option<&Published> {
        self.published.as_ref()?.get(policy.id())
    }

    pub(crate) fn version(&self, policy: &Linked) -> &str {
        self.published(policy).map_or(VERSION, |module| &module.version)
    }

    pub(crate) fn tagged(&self, policy: &Linked) -> String {
        format!("{}/{}:v{}", self.registry, policy.id(), self.version(policy))
    }

    pub(crate) fn module_uri(&self, policy: &Linked) -> String {
        match self.published(policy) {
            Some(module) => {
                format!("registry://{}/{}@{}", self.registry, policy.id(), module.digest)
            }
            None => format!("registry://{}", self.tagged(policy)),
        }
    }
}
