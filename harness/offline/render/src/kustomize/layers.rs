//! Reads kustomizations, and follows each of their entries to a file or an obstacle.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use pitfall_sdk::path;
use serde_json::Value;

use super::loaded::{self, GENERATORS, KNOWN_FIELDS, PLUGIN_FIELDS, items};
use super::{Layer, Patch, PatchText};
use crate::tree::lock;
use crate::{Obstacle, Tree};

const FILE_NAMES: [&str; 3] = ["kustomization.yaml", "kustomization.yml", "Kustomization"];
const MAX_DEPTH: usize = 64;

/// Whether a file has the name of a kustomization.
pub fn is_kustomization(file: &Path) -> bool {
    file.file_name().is_some_and(|own| FILE_NAMES.iter().any(|name| own == *name))
}

/// The file in `folder` that has such a name.
pub(super) fn named_kustomization_in(folder: &Path) -> Option<PathBuf> {
    FILE_NAMES.iter().map(|name| folder.join(name)).find(|file| file.is_file())
}

/// The folder's kustomization. People give the same name to Flux's objects.
pub(crate) fn kustomization_in(folder: &Path, tree: &Tree) -> Option<PathBuf> {
    let file = named_kustomization_in(folder)?;
    let manifest = tree.manifest(&file.canonicalize().ok()?);
    let is_foreign = |api: &str| !api.starts_with("kustomize.config.k8s.io/");
    (!manifest.objects.iter().any(|object| is_foreign(&object.api_version))).then_some(file)
}

/// The kustomizations of a tree, each read once.
#[derive(Default)]
pub struct Layers(Mutex<HashMap<PathBuf, Option<Arc<Layer>>>>);

impl Layers {
    pub(crate) fn of_folder(&self, folder: &Path, tree: &Tree) -> Option<Arc<Layer>> {
        self.read(folder, tree, &[])
    }

    /// A layer that is in no file, whose paths start from `folder`.
    pub(crate) fn on_top(&self, folder: &Path, written: Value, tree: &Tree) -> Layer {
        let layer = Layer { folder: folder.into(), ..Layer::default() };
        Reading { layer, layers: self, tree, above: &[] }.follow(written)
    }

    fn read(&self, folder: &Path, tree: &Tree, above: &[&Path]) -> Option<Arc<Layer>> {
        if let Some(known) = lock(&self.0).get(folder) {
            return known.clone();
        }
        let layer = kustomization_in(folder, tree).map(|file| {
            let mut layer = Layer { folder: folder.into(), ..Layer::default() };
            let file =
                tree.resolve(folder, &file.file_name().unwrap_or_default().to_string_lossy());
            layer.file = file.clone().ok();
            let written = file.and_then(|file| parse(&file, tree));
            layer.obstacles.extend(written.clone().err());
            let above = &[above, &[folder]].concat();
            Arc::new(
                Reading { layer, layers: self, tree, above }.follow(written.unwrap_or_default()),
            )
        });
        lock(&self.0).entry(folder.into()).or_insert(layer).clone()
    }
}

fn parse(file: &Path, tree: &Tree) -> Result<Value, Obstacle> {
    let broken = |cause: &str| Obstacle::Failed(format!("{}: {cause}", tree.name(file)));
    let json = pitfall_yaml::to_json(tree.manifest(file).source.text());
    let written = serde_json::from_str(&json.map_err(|error| broken(&error.to_string()))?);
    written.ok().filter(Value::is_object).ok_or_else(|| broken("it holds no kustomization"))
}

/// A layer while its entries are followed.
struct Reading<'a> {
    layer: Layer,
    layers: &'a Layers,
    tree: &'a Tree,
    /// The folders that lead here.
    above: &'a [&'a Path],
}

impl Reading<'_> {
    fn follow(mut self, written: Value) -> Layer {
        for (key, value) in written.as_object().into_iter().flatten() {
            if !KNOWN_FIELDS.contains(&key.as_str()) {
                self.layer.obstacles.push(Obstacle::UnknownField(key.clone()));
            } else if key.starts_with("helmChart") && !items(value).is_empty() {
                self.layer.obstacles.push(Obstacle::HelmCharts);
            }
        }
        for key in ["resources", "bases", "components"] {
            for (index, entry) in items(&written[key]).iter().enumerate() {
                let included = self.include(path![key, index], entry, key == "components");
                self.layer.obstacles.extend(included.err());
            }
        }
        for key in ["patchesStrategicMerge", "patches", "patchesJson6902"] {
            for (index, entry) in items(&written[key]).iter().enumerate() {
                self.patch(path![key, index], entry);
            }
        }
        let generators = GENERATORS.iter().flat_map(|(key, _)| items(&written[*key]));
        for settings in
            generators.chain(items(&written["replacements"])).chain([&written["openapi"]])
        {
            self.load_files_of(settings);
        }
        let entries = |key: &str| items(&written[key]).iter().filter_map(Value::as_str);
        for entry in entries("crds").chain(entries("configurations")) {
            self.load(entry);
        }
        PLUGIN_FIELDS.into_iter().flat_map(entries).for_each(|entry| self.plugin(entry));
        Layer { written, ..self.layer }
    }

    fn include(
        &mut self,
        at: pitfall_sdk::Path,
        entry: &Value,
        is_component: bool,
    ) -> Result<(), Obstacle> {
        let entry = entry.as_str().map_or_else(|| entry.to_string(), String::from);
        let path = self.resolve(&entry)?;
        if path.is_file() {
            self.layer.resources.push((at, path));
            return Ok(());
        }
        let name = || self.tree.name(&path);
        if self.above.contains(&path.as_path()) || self.above.len() > MAX_DEPTH {
            return Err(Obstacle::Failed(format!("{} includes itself", name())));
        }
        let Some(layer) = self.layers.read(&path, self.tree, self.above) else {
            return Err(self.tree.absence_of(&path.join(FILE_NAMES[0])));
        };
        if is_component { &mut self.layer.components } else { &mut self.layer.bases }.push(layer);
        Ok(())
    }

    fn patch(&mut self, at: pitfall_sdk::Path, entry: &Value) {
        let inline = |at, text: &str| PatchText::Inline { at, text: text.into() };
        let text = match (entry.as_str(), entry["patch"].as_str()) {
            (Some(text), _) if self.is_inline(text) => Some(inline(at, text)),
            (Some(file), _) => self.load(file).map(PatchText::File),
            (None, text) => {
                let file = self.load_files_of(entry).map(PatchText::File);
                file.or(text.map(|text| inline(at.at("patch"), text)))
            }
        };
        self.layer.patches.extend(text.map(|text| Patch { text, target: entry["target"].clone() }));
    }

    /// Only what is built into kustomize may run, and not even all of that.
    fn plugin(&mut self, entry: &str) {
        if self.is_inline(entry) {
            return self.plugin_settings(entry, entry);
        }
        let Some(path) = self.load(entry) else { return };
        let folder = self.above.iter().all(|above| *above != path).then_some(&path);
        let files = match folder.and_then(|folder| self.layers.read(folder, self.tree, self.above))
        {
            Some(layer) if layer.only_lists_files() => {
                self.layer.other_files.extend(layer.file.clone());
                layer.files().map(PathBuf::from).collect()
            }
            _ => vec![path],
        };
        for file in files {
            self.plugin_settings(entry, self.tree.manifest(&file).source.text());
            self.layer.other_files.push(file);
        }
    }

    fn plugin_settings(&mut self, entry: &str, text: &str) {
        let documents = pitfall_yaml::documents(text).unwrap_or_default();
        if documents.is_empty() {
            self.layer.obstacles.push(Obstacle::Plugin(entry.lines().take(1).collect()));
        }
        for json in documents {
            let settings: Value = serde_json::from_str(&json).unwrap_or_default();
            let kind = settings["kind"].as_str().unwrap_or_default();
            if settings["apiVersion"] != "builtin"
                || kind.starts_with("Helm")
                || kind.ends_with("List")
            {
                self.layer.obstacles.push(Obstacle::Plugin(kind.into()));
            }
            self.load_files_of(&settings);
        }
    }

    /// Some fields take either a path or the text itself.
    fn is_inline(&self, entry: &str) -> bool {
        (entry.contains('\n') || entry.starts_with('{'))
            && self.layer.folder.join(entry).symlink_metadata().is_err()
    }

    /// Gives the last of them.
    fn load_files_of(&mut self, settings: &Value) -> Option<PathBuf> {
        let mut last = None;
        for entry in loaded::files_named_in(settings) {
            if !self.is_inline(entry) {
                last = self.load(entry);
            }
        }
        last
    }

    fn load(&mut self, entry: &str) -> Option<PathBuf> {
        let file =
            self.resolve(entry).map_err(|obstacle| self.layer.obstacles.push(obstacle)).ok()?;
        self.layer.other_files.push(file.clone());
        Some(file)
    }

    fn resolve(&self, entry: &str) -> Result<PathBuf, Obstacle> {
        if entry.to_lowercase().contains("file://") {
            Err(Obstacle::LeavesTree(entry.into()))
        } else if loaded::is_remote(entry) {
            Err(Obstacle::RemoteBase(entry.into()))
        } else {
            self.tree.resolve(&self.layer.folder, entry)
        }
    }
}
