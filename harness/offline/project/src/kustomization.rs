//! Reads a kustomization, as far as it says what becomes of the files that it lists.

use std::fs;
use std::path::{Path, PathBuf};

use pitfall_check::PatchTarget;
use pitfall_sdk::labels::Labels;
use pitfall_sdk::view::{self, List, OrEmpty, Text};
use serde::Deserialize;

const FILE_NAMES: [&str; 3] = ["kustomization.yaml", "kustomization.yml", "Kustomization"];
/// Far more than any kustomization or patch has.
const MAX_BYTES: u64 = 4 << 20;

/// Paths are canonical. Those that lead nowhere, such as URLs, are left out.
#[derive(Default)]
pub(crate) struct Kustomization {
    /// Files, and the folders of other kustomizations.
    pub resources: Vec<PathBuf>,
    pub components: Vec<PathBuf>,
    pub patch_files: Vec<PathBuf>,
    pub patched: Vec<PatchTarget>,
    pub renames: bool,
    pub replaced_images: Vec<String>,
    /// The keys of those that reach pods.
    pub added_labels: Vec<String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Written {
    resources: List<Text>,
    bases: List<Text>,
    components: List<Text>,
    patches: List<PatchOrText>,
    patches_json6902: List<Patch>,
    patches_strategic_merge: List<PatchOrText>,
    replacements: List<Replacement>,
    replicas: List<Named>,
    images: List<Named>,
    name_prefix: Option<String>,
    name_suffix: Option<String>,
    #[serde(default)]
    common_labels: Labels,
    labels: List<LabelSet>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct LabelSet {
    pairs: Labels,
    include_selectors: bool,
    include_templates: bool,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum PatchOrText {
    Patch(Patch),
    /// A path, or the patch itself.
    Text(String),
}

#[derive(Default, Deserialize)]
struct Patch {
    path: Option<String>,
    patch: Option<String>,
    target: Option<Target>,
}

#[derive(Deserialize)]
struct Replacement {
    /// Of a file that holds the rest.
    path: Option<String>,
    targets: List<Selected>,
}

#[derive(Deserialize)]
struct Selected {
    select: OrEmpty<Target>,
}

/// Both are regular expressions.
#[derive(Default, Deserialize)]
struct Target {
    kind: Option<String>,
    name: Option<String>,
}

#[derive(Default, Deserialize)]
struct Named {
    name: Text,
}

#[derive(Deserialize)]
struct PatchHeader {
    kind: Option<String>,
    metadata: OrEmpty<Named>,
}

impl Kustomization {
    /// The one in `folder`. One that cannot be read builds nothing, so it counts as none.
    pub fn read(folder: &Path) -> Option<Self> {
        let text = FILE_NAMES.iter().find_map(|name| read_text(&folder.join(name)))?;
        let written: Written = view::read(&pitfall_yaml::to_json(&text).ok()?).ok()?;
        let resolve = |path: &str| folder.join(path).canonicalize().ok();
        let resources = written.resources.iter().chain(&written.bases);
        let mut kustomization = Self {
            resources: resources.filter_map(|path| resolve(path)).collect(),
            components: written.components.iter().filter_map(|path| resolve(path)).collect(),
            replaced_images: written.images.0.into_iter().map(|image| image.name.0).collect(),
            renames: written.name_prefix.or(written.name_suffix).is_some(),
            ..Self::default()
        };

        let entries = written.patches.0.into_iter().chain(written.patches_strategic_merge.0);
        let patches = entries.map(|entry| match entry {
            PatchOrText::Patch(patch) => patch,
            PatchOrText::Text(path) if resolve(&path).is_some() => {
                Patch { path: Some(path), ..Patch::default() }
            }
            PatchOrText::Text(text) => Patch { patch: Some(text), ..Patch::default() },
        });
        for patch in patches.chain(written.patches_json6902.0) {
            let file = patch.path.as_deref().and_then(resolve);
            if let Some(target) = patch.target {
                kustomization.patched.push(target.into());
            } else if let Some(text) = patch.patch.or_else(|| read_text(file.as_ref()?)) {
                kustomization.patched.extend(objects_named_in(&text));
            }
            kustomization.patch_files.extend(file);
        }

        let patched = &mut kustomization.patched;
        for Replacement { path, targets } in written.replacements.0 {
            patched.extend(targets.0.into_iter().map(|target| target.select.0.into()));
            // One in another file is not followed, so it may change anything.
            patched.extend(path.map(|_| PatchTarget::default()));
        }
        for scaled in written.replicas.0 {
            patched.push(PatchTarget { kind: None, name: Some(scaled.name.0) });
        }
        let on_pods =
            written.labels.iter().filter(|set| set.include_selectors || set.include_templates);
        for labels in on_pods.map(|set| &set.pairs).chain([&written.common_labels]) {
            kustomization.added_labels.extend(labels.iter().map(|(key, _)| key.to_owned()));
        }
        Some(kustomization)
    }
}

impl From<Target> for PatchTarget {
    /// A real pattern is taken to match anything.
    fn from(Target { kind, name }: Target) -> Self {
        let is_literal = |text: &String| !text.contains(['*', '+', '?', '|', '[', '(', '^', '$']);
        Self { kind: kind.filter(is_literal), name: name.filter(is_literal) }
    }
}

fn objects_named_in(patch: &str) -> Vec<PatchTarget> {
    let documents = pitfall_yaml::documents(patch).unwrap_or_default();
    let headers = documents.iter().filter_map(|json| view::read::<PatchHeader>(json).ok());
    headers
        .map(|header| PatchTarget { kind: header.kind, name: Some(header.metadata.0.name.0) })
        .collect()
}

fn read_text(path: &Path) -> Option<String> {
    // Reading a pipe would wait for ever.
    path.metadata().ok().filter(|file| file.is_file() && file.len() <= MAX_BYTES)?;
    pitfall_manifest::decode(fs::read(path).ok()?).ok()
}
