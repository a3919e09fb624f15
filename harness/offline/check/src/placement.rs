//! Where a file stands in its repository, which decides what its objects can prove.

use std::path::PathBuf;
use std::sync::Arc;

use pitfall_manifest::Object;
use pitfall_sdk::origin::Completeness;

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
}

/// What the known kustomizations do with a file.
#[derive(Clone, Debug, Default)]
pub struct Kustomized {
    pub is_patch: bool,
    /// The objects that they change.
    pub patched: Vec<PatchTarget>,
    pub replaced_images: Arc<[String]>,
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
            _ if required::is_lacking(object) => Completeness::Partial,
            Some(kustomized) if kustomized.changes(object) => Completeness::Partial,
            Some(_) => Completeness::Base,
            None => Completeness::Whole,
        }
    }
}

impl Kustomized {
    fn changes(&self, object: &Object) -> bool {
        self.is_patch || self.patched.iter().any(|target| target.may_be(object))
    }
}

impl PatchTarget {
    fn may_be(&self, object: &Object) -> bool {
        // A layer in between may have given the name a prefix or a suffix.
        let is_named = |name: &String| name.contains(&object.name);
        self.kind.as_ref().is_none_or(|kind| *kind == object.kind)
            && self.name.as_ref().is_none_or(is_named)
    }
}
