//! One kustomization, with everything that it would load.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use pitfall_manifest::Manifest;
use serde_json::Value;

use crate::{Obstacle, Tree};

#[derive(Default)]
pub(crate) struct Layer {
    pub folder: PathBuf,
    /// `None` for one that we put on top of a folder.
    pub file: Option<PathBuf>,
    pub written: Value,
    /// Its files, each with its entry.
    pub resources: Vec<(pitfall_sdk::Path, PathBuf)>,
    pub bases: Vec<Arc<Layer>>,
    pub components: Vec<Arc<Layer>>,
    /// In the order in which they apply.
    pub patches: Vec<Patch>,
    pub other_files: Vec<PathBuf>,
    pub obstacles: Vec<Obstacle>,
}

pub(crate) struct Patch {
    pub text: PatchText,
    /// Null if the patch names its object itself.
    pub target: Value,
}

pub(crate) enum PatchText {
    File(PathBuf),
    Inline { at: pitfall_sdk::Path, text: String },
}

impl Layer {
    pub fn is_component(&self) -> bool {
        self.written["kind"] == "Component"
    }

    /// Any other step could put a URL into the files' objects.
    pub fn only_lists_files(&self) -> bool {
        let mut keys = self.written.as_object().into_iter().flat_map(|fields| fields.keys());
        let is_plain = keys.all(|key| matches!(key.as_str(), "apiVersion" | "kind" | "resources"));
        is_plain && self.bases.is_empty() && self.obstacles.is_empty()
    }

    pub fn included(&self) -> impl DoubleEndedIterator<Item = &Self> {
        self.bases.iter().chain(&self.components).map(Arc::as_ref)
    }

    /// This layer and all below it, each once.
    pub fn reach(&self) -> Vec<&Self> {
        self.reach_by(Self::included)
    }

    /// This layer and the components that act on its resources, the last to act first.
    pub fn with_components(&self) -> Vec<&Self> {
        self.reach_by(|layer| layer.components.iter().map(Arc::as_ref))
    }

    fn reach_by<'a, Links: Iterator<Item = &'a Self>>(
        &'a self,
        links: impl Fn(&'a Self) -> Links,
    ) -> Vec<&'a Self> {
        let (mut reached, mut pending, mut seen) = (Vec::new(), vec![self], HashSet::new());
        while let Some(layer) = pending.pop() {
            reached.push(layer);
            pending.extend(links(layer).filter(|linked| seen.insert(&linked.folder)));
        }
        reached
    }

    /// Its own resource files.
    pub fn files(&self) -> impl Iterator<Item = &Path> {
        self.resources.iter().map(|(_, file)| file.as_path())
    }

    /// Its own file, its resource files and its patches.
    pub fn yaml_files(&self) -> impl Iterator<Item = &Path> {
        let patches = self.patches.iter().filter_map(|patch| match &patch.text {
            PatchText::File(file) => Some(file.as_path()),
            PatchText::Inline { .. } => None,
        });
        self.file.as_deref().into_iter().chain(self.files()).chain(patches)
    }

    /// Every file that it names itself, with the kustomizations of the folders.
    pub fn listed(&self) -> impl Iterator<Item = &Path> {
        let kustomizations = self.included().filter_map(|layer| layer.file.as_deref());
        self.files().chain(self.other_files.iter().map(PathBuf::as_path)).chain(kustomizations)
    }

    /// Every file below it.
    pub fn inputs(&self) -> Vec<&Path> {
        self.reach().into_iter().flat_map(Self::listed).collect()
    }
}

impl Patch {
    /// Each is a strategic-merge patch, or a list of JSON operations.
    pub fn documents(&self, tree: &Tree) -> Arc<Manifest> {
        match &self.text {
            PatchText::File(file) => tree.documents(file),
            PatchText::Inline { text, .. } => Arc::new(Manifest::of_documents(text)),
        }
    }
}
