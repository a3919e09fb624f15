//! Learns from the kustomizations around some files what becomes of each.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::path::{Path, PathBuf};

use pitfall_check::{Kustomized, PatchTarget};

use crate::kustomization::Kustomization;

/// By the canonical path of their folder. `None` where a folder has none.
type Kustomizations = HashMap<PathBuf, Option<Kustomization>>;

#[derive(Default)]
struct Changes<'a> {
    is_patch: bool,
    patched: BTreeSet<&'a PatchTarget>,
    is_renamed: bool,
    replaced_images: BTreeSet<&'a String>,
    added_labels: BTreeSet<&'a String>,
}

/// By canonical path, every file that is listed by a kustomization in or above one of `folders`.
/// A commit hook is given one file at a time, so the kustomization need not be among the inputs.
pub(crate) fn files_around<'a>(
    folders: impl Iterator<Item = &'a Path>,
) -> HashMap<PathBuf, Kustomized> {
    let all = read_all(folders);
    let mut files = HashMap::<&Path, Changes>::new();
    for kustomization in all.values().flatten() {
        for patch in &kustomization.patch_files {
            files.entry(patch).or_default().is_patch = true;
        }
        // A component's patches apply to the resources of whatever includes it.
        let changing = reach(kustomization, &all, |layer| layer.components.iter());
        let built = reach(kustomization, &all, included);
        for resource in built.iter().flat_map(|layer| &layer.resources) {
            let changes = files.entry(resource).or_default();
            for layer in &changing {
                changes.patched.extend(&layer.patched);
                changes.is_renamed |= layer.renames;
                changes.replaced_images.extend(&layer.replaced_images);
                changes.added_labels.extend(&layer.added_labels);
            }
        }
    }
    let kustomized = |changes: Changes| Kustomized {
        is_patch: changes.is_patch,
        patched: changes.patched.into_iter().cloned().collect(),
        is_renamed: changes.is_renamed,
        replaced_images: changes.replaced_images.into_iter().cloned().collect(),
        added_labels: changes.added_labels.into_iter().cloned().collect(),
    };
    files.into_iter().map(|(path, changes)| (path.into(), kustomized(changes))).collect()
}

fn read_all<'a>(folders: impl Iterator<Item = &'a Path>) -> Kustomizations {
    let mut around = HashSet::new();
    for folder in folders {
        for ancestor in folder.ancestors() {
            if !around.insert(ancestor) || ancestor.join(".git").exists() {
                break;
            }
        }
    }
    let mut pending: Vec<_> = around.into_iter().map(PathBuf::from).collect();
    let mut all = Kustomizations::new();
    while let Some(folder) = pending.pop() {
        if !all.contains_key(&folder) && folder.is_dir() {
            let kustomization = Kustomization::read(&folder);
            pending.extend(kustomization.iter().flat_map(included).cloned());
            all.insert(folder, kustomization);
        }
    }
    all
}

fn included(kustomization: &Kustomization) -> impl Iterator<Item = &PathBuf> {
    kustomization.resources.iter().chain(&kustomization.components)
}

/// `top`, and the kustomizations to which `links` leads from it, each once.
fn reach<'a, Links: Iterator<Item = &'a PathBuf>>(
    top: &'a Kustomization,
    all: &'a Kustomizations,
    links: impl Fn(&'a Kustomization) -> Links,
) -> Vec<&'a Kustomization> {
    let (mut reached, mut pending, mut seen) = (Vec::new(), vec![top], HashSet::new());
    while let Some(kustomization) = pending.pop() {
        reached.push(kustomization);
        for folder in links(kustomization) {
            if seen.insert(folder) {
                pending.extend(all.get(folder).and_then(Option::as_ref));
            }
        }
    }
    reached
}
