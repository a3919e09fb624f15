//! Learns from the kustomizations around some files what becomes of each, without rendering.

use std::cell::LazyCell;
use std::collections::{BTreeSet, HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use pitfall_check::{Kustomized, PatchTarget};
use rayon::prelude::*;
use serde_json::Value;

use super::layers::named_kustomization_in;
use super::loaded::items;
use super::{Layer, Layers, PatchText};
use crate::Tree;

#[derive(Clone, Default)]
struct Changes {
    is_patch: bool,
    patched: BTreeSet<PatchTarget>,
    is_renamed: bool,
    replaced_images: BTreeSet<String>,
    added_labels: BTreeSet<String>,
}

impl Layers {
    /// What becomes of each of `files` that a kustomization in or above one of `folders` lists. A
    /// commit hook is given one file at a time, so the kustomization need not be among its inputs.
    pub fn changes_to<'a>(
        &self,
        files: impl Iterator<Item = &'a Path>,
        folders: impl Iterator<Item = &'a Path>,
        tree: &Tree,
    ) -> HashMap<PathBuf, Kustomized> {
        let around = self.around(folders, tree);
        let files = LazyCell::new(|| HashSet::<_>::from_iter(files));
        let mut seen = HashSet::new();
        let layers = around.iter().flat_map(|layer| layer.reach());
        let mut changes = HashMap::<&Path, Changes>::new();
        for layer in layers.filter(|layer| seen.insert(&layer.folder)) {
            for patch in &layer.patches {
                if let PatchText::File(file) = &patch.text {
                    changes.entry(file).or_default().is_patch = true;
                }
            }
            let resources = layer.reach().into_iter().flat_map(Layer::files);
            let resources: Vec<_> = resources.filter(|file| files.contains(file)).collect();
            if resources.is_empty() {
                continue;
            }
            // A component's patches apply to the resources of whatever includes it.
            for own in layer.with_components().into_iter().map(|layer| Changes::of(layer, tree)) {
                resources.iter().for_each(|file| changes.entry(file).or_default().add(&own));
            }
        }
        changes.into_iter().map(|(file, changes)| (file.into(), changes.into())).collect()
    }

    fn around<'a>(&self, folders: impl Iterator<Item = &'a Path>, tree: &Tree) -> Vec<Arc<Layer>> {
        // Fewer folders are looked into sooner than threads start.
        const LEAST_SHARED_OUT: usize = 64;
        let mut folders = with_parents(folders);
        if folders.len() >= LEAST_SHARED_OUT {
            let may_have_one = |folder: &&Path| named_kustomization_in(folder).is_some();
            folders = folders.into_par_iter().filter(may_have_one).collect();
        }
        // In order, since that decides where a circle of bases is cut.
        folders.into_iter().filter_map(|folder| self.of_folder(folder, tree)).collect()
    }
}

/// Each of `folders` and of their parents once, up to the root of a repository.
fn with_parents<'a>(folders: impl Iterator<Item = &'a Path>) -> Vec<&'a Path> {
    let (mut all, mut seen) = (Vec::new(), HashSet::new());
    for folder in folders {
        for ancestor in folder.ancestors().take_while(|at| seen.insert(at.as_os_str())) {
            all.push(ancestor);
            if ancestor.join(".git").exists() {
                break;
            }
        }
    }
    all
}

impl Changes {
    fn of(layer: &Layer, tree: &Tree) -> Self {
        let written = &layer.written;
        let names =
            |key: &str| items(&written[key]).iter().filter_map(|item| item["name"].as_str());
        let mut patched = BTreeSet::new();
        for patch in &layer.patches {
            if !patch.target.is_null() {
                patched.insert(target(&patch.target));
                continue;
            }
            for object in &patch.documents(tree).objects {
                let kind = Some(object.kind.clone()).filter(|kind| !kind.is_empty());
                patched.insert(PatchTarget { kind, name: Some(object.name.clone()) });
            }
        }
        for replacement in items(&written["replacements"]) {
            patched.extend(items(&replacement["targets"]).iter().map(|own| target(&own["select"])));
            // One in another file is not followed, so it may change anything.
            patched.extend(replacement["path"].as_str().map(|_| PatchTarget::default()));
        }
        patched.extend(
            names("replicas").map(|name| PatchTarget { kind: None, name: Some(name.into()) }),
        );

        let reaches_pods =
            |set: &&Value| set["includeSelectors"] == true || set["includeTemplates"] == true;
        let on_pods =
            items(&written["labels"]).iter().filter(reaches_pods).map(|set| &set["pairs"]);
        let labels = on_pods.chain([&written["commonLabels"]]).filter_map(Value::as_object);
        Self {
            is_patch: false,
            patched,
            is_renamed: written["namePrefix"].is_string() || written["nameSuffix"].is_string(),
            replaced_images: names("images").map(String::from).collect(),
            added_labels: labels.flat_map(|labels| labels.keys().cloned()).collect(),
        }
    }

    fn add(&mut self, other: &Self) {
        self.patched.extend(other.patched.iter().cloned());
        self.is_renamed |= other.is_renamed;
        self.replaced_images.extend(other.replaced_images.iter().cloned());
        self.added_labels.extend(other.added_labels.iter().cloned());
    }
}

/// Its parts are regular expressions, and a real pattern is taken to match anything.
fn target(written: &Value) -> PatchTarget {
    let is_literal = |text: &&str| !text.contains(['*', '+', '?', '|', '[', '(', '^', '$']);
    let part = |key: &str| written[key].as_str().filter(is_literal).map(String::from);
    PatchTarget { kind: part("kind"), name: part("name") }
}

impl From<Changes> for Kustomized {
    fn from(changes: Changes) -> Self {
        Self {
            is_patch: changes.is_patch,
            patched: changes.patched.into_iter().collect(),
            is_renamed: changes.is_renamed,
            replaced_images: changes.replaced_images.into_iter().collect(),
            added_labels: changes.added_labels.into_iter().collect(),
        }
    }
}
