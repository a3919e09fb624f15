//! What the steps of one kustomization are applied to.

use std::collections::BTreeSet;
use std::sync::Arc;

use pitfall_sdk::Path;

#[derive(Debug, Default)]
pub struct Build {
    /// What its patches can reach; for a component, in any kustomization that includes it. `None`
    /// if some of that is remote, or is made by a plugin.
    pub objects: Option<Vec<Built>>,
    /// The names of what may be an image there, before its own `images` apply. `None` likewise.
    pub images: Option<BTreeSet<String>>,
    pub clashes: Vec<Clash>,
    pub unlisted: Vec<Unlisted>,
}

/// An object on its way through a build.
#[derive(Clone, Debug, Default)]
pub struct Built {
    pub api_version: String,
    pub kind: String,
    /// Each name that it has had, the written one first. Empty if a patch may have given it any.
    pub names: Vec<String>,
    /// As it is written. `None` for a generated one.
    pub json: Option<Arc<str>>,
}

/// Two of the files that a kustomization lists define one object.
#[derive(Debug)]
pub struct Clash {
    /// The entry of the later file.
    pub entry: Path,
    pub earlier_file: String,
    pub kind: String,
    pub name: String,
}

/// An object in a file beside the kustomization that no kustomization lists, and which no listed
/// file defines.
#[derive(Debug)]
pub struct Unlisted {
    pub file: String,
    pub kind: String,
    pub name: String,
}
