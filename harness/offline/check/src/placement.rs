//! Where a file stands in its repository, which decides what its objects can prove.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::Arc;

use pitfall_manifest::Object;
use pitfall_sdk::Path;
use pitfall_sdk::origin::Completeness;
use pitfall_sources::variables::Variables;
use pitfall_sources::{Applier, Build, PointedAt};

use crate::{FileId, required};

/// By default a file is a unit of its own, in no folder, and is applied as it is written.
#[derive(Clone, Debug, Default)]
pub struct Placement {
    /// The files of one folder may be applied together. Context that is in none is near them all.
    pub folder: Option<PathBuf>,
    /// An earlier file, in whose unit it is.
    pub applied_with: Option<FileId>,
    /// Set if a kustomization lists it.
    pub kustomized: Option<Kustomized>,
    /// Whether it is a chart's template that is read as it is written.
    pub is_template: bool,
    /// Set if it is no file, but the output of a chart or a kustomization.
    pub rendered: Option<Rendered>,
    /// Those that Flux fills in.
    pub variables: Option<Arc<Variables>>,
    /// Set if it is a kustomization.
    pub build: Option<Arc<Build>>,
    /// By the position of each Flux or Argo CD object that points at something in the tree.
    pub pointed_at: HashMap<usize, Vec<PointedAt>>,
    /// The Flux and Argo CD objects that apply it.
    pub appliers: Arc<[Applier]>,
    /// By the position of each object, the fields that differ between two renders.
    pub random_fields: HashMap<usize, Vec<Path>>,
}

#[derive(Clone, Debug, Default)]
pub struct Rendered {
    /// Where its objects go if they name no namespace.
    pub namespace: Option<String>,
    /// Whether that is only `default` for want of another.
    pub is_namespace_assumed: bool,
    /// Whether names start with Helm's default release, where a real one's may have no prefix.
    pub is_release_prefix_assumed: bool,
    /// How far they are what reaches a cluster.
    pub completeness: Completeness,
    /// Whether it is a chart that neither the user nor a Flux or Argo CD object gave values.
    pub has_only_default_values: bool,
}

/// What the known kustomizations do with a file.
#[derive(Clone, Debug, Default)]
pub struct Kustomized {
    pub is_patch: bool,
    /// The objects that they change.
    pub patched: Vec<PatchTarget>,
    /// Whether they give names a prefix or a suffix, which a patch may then use.
    pub is_renamed: bool,
    pub replaced_images: Arc<[String]>,
    pub added_labels: Arc<[String]>,
}

/// What is left out matches anything.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct PatchTarget {
    pub kind: Option<String>,
    pub name: Option<String>,
}

impl Placement {
    pub(crate) fn completeness_of(&self, object: &Object) -> Completeness {
        match &self.kustomized {
            Some(kustomized) if kustomized.is_patch => Completeness::Partial,
            Some(kustomized) if kustomized.changes(object) => Completeness::Patched,
            _ if required::is_lacking(object) => Completeness::Partial,
            Some(_) => Completeness::Base,
            None => self.rendered.as_ref().map_or(Completeness::Whole, |unit| unit.completeness),
        }
    }
}

impl Kustomized {
    fn changes(&self, object: &Object) -> bool {
        let is_named = |name: &String| {
            *name == object.name || (self.is_renamed && name.contains(&object.name))
        };
        self.patched.iter().any(|PatchTarget { kind, name }| {
            kind.as_ref().is_none_or(|kind| *kind == object.kind)
                && name.as_ref().is_none_or(is_named)
        })
    }
}
