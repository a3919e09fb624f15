//! What source files show of an object, and the object itself does not.
//!
//! `pitfall check` gathers these [`Facts`] while it reads a repository, and a policy finds them on
//! its request.

mod applier;
mod build;
pub mod helm;
mod image;
mod target;
pub mod variables;

use std::sync::Arc;

pub use applier::{Applier, Method};
pub use build::{Build, Built, Clash, Unlisted};
pub use image::Image;
use pitfall_sdk::{Path, Request};
pub use target::Target;
use variables::Variables;

#[derive(Clone, Debug, Default)]
pub struct Facts {
    /// False for a file that is only an input of a chart or a kustomization.
    pub is_applied: bool,
    /// Whether someone else ran `helm template` for it, with flags that are not known.
    pub is_printed_by_helm: bool,
    /// Whether it is in a plain file that nothing is known to deploy, as a tutorial's would be.
    pub may_be_sample: bool,
    /// Whether it is in a template of a chart that was not rendered, and so lacks the rest of that.
    pub is_in_unrendered_chart: bool,
    /// Whether some ApplicationSet applies on the server side. Its folders are not known.
    pub has_server_side_application_set: bool,
    pub repeated_keys: Vec<RepeatedKey>,
    pub namesake: Option<Namesake>,
    /// Set if Flux fills variables into the object.
    pub variables: Option<Arc<Variables>>,
    /// Set if the object is a kustomization.
    pub build: Option<Arc<Build>>,
    /// What in the tree a Flux or Argo CD object points at.
    pub pointed_at: Vec<PointedAt>,
    /// The Flux and Argo CD objects that apply it.
    pub appliers: Arc<[Applier]>,
    /// The fields that differ between two renders of its chart. Known only beside old objects.
    pub random_fields: Vec<Path>,
}

impl Facts {
    pub fn of<'a>(request: &'a Request) -> Option<&'a Self> {
        request.source_facts.as_ref()?.downcast_ref()
    }
}

/// A key that one mapping has more than once, with different values.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RepeatedKey {
    pub path: Path,
    /// How many lines above the last one the lost one stands.
    pub lines_above: usize,
}

/// An earlier object of the same unit with the same identity, and other content.
#[derive(Clone, Debug)]
pub struct Namesake {
    /// That of its origin.
    pub id: usize,
}

/// A chart or kustomization in the tree.
#[derive(Clone, Debug)]
pub struct PointedAt {
    /// The field that names it.
    pub path: Path,
    pub is_rendered: bool,
    /// Why it cannot be rendered, if the tree is to blame.
    pub fault: Option<String>,
}
