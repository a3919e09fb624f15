//! Follows names and images through the layers of a kustomization. kustomize says neither that a
//! target nor that an image matched nothing, so this errs on the side of what may match.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;

use pitfall_manifest::{Form, Object};
use pitfall_sources::{Build, Built, Clash, Image, Unlisted};
use serde::Deserialize;
use serde_json::Value;

use super::Layer;
use super::loaded::{GENERATORS, PLUGIN_FIELDS, items};
use crate::unit::Recipe;
use crate::{Plan, Tree, Unit};

/// Bases that share a base can double the objects at every layer.
const MAX_OBJECTS: usize = 20_000;

/// What a layer holds at some step.
#[derive(Clone, Default)]
struct Contents {
    objects: Vec<Built>,
    images: BTreeSet<String>,
    /// Whether there may be more: something is remote, missing, or the work of a plugin.
    is_open: bool,
}

struct Follower<'a> {
    tree: &'a Tree,
    /// The folders to whose kustomization Flux or Argo CD adds components.
    extended: HashSet<&'a Path>,
    /// What each base comes to.
    built: HashMap<&'a Path, Rc<Contents>>,
    /// What the steps of each layer are applied to. A component gets what all its users give it.
    given: HashMap<&'a Path, Contents>,
    steps_left: usize,
}

impl Plan {
    /// By file, for each kustomization among `files`, which are all those of the checked folders.
    pub fn builds(&self, files: &[PathBuf]) -> HashMap<PathBuf, Build> {
        let tree = &self.tree;
        let folders = files.iter().filter(|file| super::is_kustomization(file));
        let layers: Vec<_> =
            folders.filter_map(|file| self.layers.of_folder(file.parent()?, tree)).collect();
        if layers.is_empty() {
            return HashMap::new();
        }
        let listed: HashSet<_> = layers.iter().flat_map(|layer| layer.listed()).collect();
        let mut unlisted = HashMap::<_, Vec<_>>::new();
        for file in files.iter().filter(|file| !listed.contains(file.as_path())) {
            if !super::is_kustomization(file) && !tree.manifest(file).objects.is_empty() {
                unlisted.entry(file.parent()).or_default().push(file.as_path());
            }
        }
        let beside = |layer: &Layer| unlisted.get(&Some(layer.folder.as_path())).cloned();

        let gets_components = |unit: &&Unit| matches!(&unit.recipe, Recipe::Kustomization(top) if !top.components.is_empty());
        let mut follower = Follower {
            tree,
            extended: self
                .units
                .iter()
                .filter(gets_components)
                .map(|unit| unit.folder.as_path())
                .collect(),
            built: HashMap::new(),
            given: HashMap::new(),
            steps_left: 100_000,
        };
        let has_steps = |layer: &&Layer| {
            layer.patches.iter().any(|patch| !patch.target.is_null())
                || !items(&layer.written["images"]).is_empty()
        };
        for layer in layers.iter().filter(|layer| !layer.is_component()) {
            if layer.with_components().iter().any(has_steps) || beside(layer).is_some() {
                follower.base(layer);
            }
        }
        let defined = defined_by(&layers, tree);
        let build_of = |layer: &Arc<Layer>| {
            let given = follower.given.remove(layer.folder.as_path());
            let (objects, images) =
                given.filter(|own| !own.is_open).map(|own| (own.objects, own.images)).unzip();
            let beside = beside(layer).unwrap_or_default().into_iter();
            let beside = beside.filter(|file| !is_commented_out(file, layer, tree));
            let unlisted = beside.flat_map(|file| unlisted_in(file, &defined, tree)).collect();
            Some((
                layer.file.clone()?,
                Build { objects, images, clashes: clashes(layer, tree), unlisted },
            ))
        };
        layers.iter().filter_map(build_of).collect()
    }
}

impl<'a> Follower<'a> {
    fn base(&mut self, layer: &'a Layer) -> Rc<Contents> {
        if let Some(known) = self.built.get(layer.folder.as_path()) {
            return Rc::clone(known);
        }
        let contents = Rc::new(self.apply(layer, Contents::default()));
        self.built.insert(&layer.folder, Rc::clone(&contents));
        contents
    }

    fn apply(&mut self, layer: &'a Layer, mut contents: Contents) -> Contents {
        self.steps_left = self.steps_left.saturating_sub(1);
        if self.steps_left == 0 {
            return Contents { is_open: true, ..Contents::default() };
        }
        let written = &layer.written;
        let has_plugins = PLUGIN_FIELDS.iter().any(|key| !items(&written[*key]).is_empty());
        contents.is_open |= has_plugins || !layer.obstacles.is_empty();
        contents.is_open |= self.extended.contains(layer.folder.as_path());
        for file in layer.files() {
            let manifest = self.tree.manifest(file);
            // An empty file is there to be filled, as by `flux bootstrap`.
            contents.is_open |= manifest.objects.is_empty() || !manifest.problems.is_empty();
            manifest.objects.iter().for_each(|object| contents.add_object(object));
        }
        for base in &layer.bases {
            contents.add(&self.base(base));
        }
        contents.objects.extend(generated(layer).map(|(kind, name)| Built {
            api_version: "v1".into(),
            kind: kind.into(),
            names: vec![name.into()],
            json: None,
        }));
        for component in &layer.components {
            contents = self.apply(component, contents);
        }
        for patch in &layer.patches {
            let documents = patch.documents(self.tree);
            documents.objects.iter().for_each(|document| contents.add_images(&document.json));
            contents.allow_for_renaming(documents.source.text());
        }
        contents.allow_for_renaming(&written["patches"].to_string());
        // `patchesJson6902` applies after the prefix, and a target matches any earlier name.
        contents.rename(written);
        self.given.entry(&layer.folder).or_default().add(&contents);

        for image in items(&written["images"]).iter().filter_map(|own| Image::deserialize(own).ok())
        {
            contents.replace_image(image);
        }
        let replacements = &written["replacements"];
        // One in a file of its own may set any field.
        contents.is_open |= items(replacements).iter().any(|own| own["path"].is_string())
            || replacements.to_string().contains("image");
        contents.allow_for_renaming(&replacements.to_string());
        contents
    }
}

impl Contents {
    fn add(&mut self, other: &Self) {
        self.is_open |= other.is_open || self.objects.len() + other.objects.len() > MAX_OBJECTS;
        if !self.is_open {
            self.objects.extend_from_slice(&other.objects);
            self.images.extend(other.images.iter().cloned());
        }
    }

    fn add_object(&mut self, object: &Object) {
        self.add_images(&object.json);
        self.objects.push(Built {
            api_version: object.api_version.clone(),
            kind: object.kind.clone(),
            names: vec![object.name.clone()],
            json: Some(object.json.as_str().into()),
        });
    }

    /// `configurations` can make any field an image, so each text counts that could be one.
    fn add_images(&mut self, json: &str) {
        let is_legal = |byte: u8| byte.is_ascii_alphanumeric() || b"._-/:@${}".contains(&byte);
        let mut pieces = json.split('"').peekable();
        while let Some(piece) = pieces.next() {
            let is_value = pieces.peek().is_some_and(|next| next.starts_with([',', '}', ']']));
            if is_value && piece.len() < 400 && piece.bytes().all(is_legal) {
                self.images.insert(Image::name_in(piece).into());
            }
        }
    }

    fn replace_image(&mut self, image: Image) {
        let Some(new_name) = image.new_name.as_deref() else { return };
        // An entry with a tag, or a pattern, may leave some that have the name.
        let takes_all = image.is_literal() && Image::name_in(&image.name) == image.name;
        if takes_all && !self.images.contains(&image.name) {
            return;
        }
        if takes_all {
            self.images.remove(&image.name);
        }
        self.images.insert(Image::name_in(new_name).into());
    }

    fn rename(&mut self, written: &Value) {
        let [prefix, suffix] =
            ["namePrefix", "nameSuffix"].map(|key| written[key].as_str().unwrap_or_default());
        for Built { kind, names, .. } in &mut self.objects {
            let Some(name) = names.last().cloned() else { continue };
            if let ("Namespace", Some(namespace)) = (kind.as_str(), written["namespace"].as_str()) {
                names.push(namespace.into());
            } else if !prefix.is_empty() || !suffix.is_empty() {
                names.extend([format!("{prefix}{name}"), format!("{prefix}{name}{suffix}")]);
            }
        }
    }

    fn allow_for_renaming(&mut self, step: &str) {
        let mentions = |field: &str| {
            step.match_indices(field)
                .any(|(at, _)| !step[at + field.len()..].starts_with(char::is_alphanumeric))
        };
        self.is_open |= ["/kind", "/apiVersion", "allowKindChange"].into_iter().any(mentions);
        if ["/metadata/name", "metadata.name", "allowNameChange"].into_iter().any(mentions) {
            self.objects.iter_mut().for_each(|object| object.names.clear());
        }
    }
}

/// The kind and name of each object that the layer generates.
fn generated(layer: &Layer) -> impl Iterator<Item = (&str, &str)> {
    GENERATORS.iter().flat_map(|(key, kind)| {
        items(&layer.written[*key])
            .iter()
            .filter_map(|entry| Some((*kind, entry["name"].as_str()?)))
    })
}

/// The kind and name of every object that some kustomization applies.
fn defined_by(layers: &[Arc<Layer>], tree: &Tree) -> HashSet<(String, String)> {
    let (mut defined, mut seen) = (HashSet::new(), HashSet::new());
    let layers = layers.iter().flat_map(|layer| layer.reach());
    for layer in layers.filter(|layer| seen.insert(&layer.folder)) {
        defined.extend(generated(layer).map(|(kind, name)| (kind.into(), name.into())));
        for manifest in layer.files().map(|file| tree.manifest(file)) {
            for Object { kind, name, .. } in &manifest.objects {
                // An ExternalSecret or a SealedSecret makes the Secret of its name.
                let kind = if kind.ends_with("Secret") { "Secret" } else { kind };
                defined.insert((kind.into(), name.clone()));
            }
        }
    }
    defined
}

/// Whether the kustomization has a comment that was the file's entry, which is left out on purpose.
fn is_commented_out(file: &Path, layer: &Layer, tree: &Tree) -> bool {
    let Some(kustomization) = &layer.file else { return false };
    let manifest = tree.manifest(kustomization);
    let comments = manifest.source.text().lines().filter_map(|line| line.trim().strip_prefix('#'));
    let entries = comments.filter_map(|comment| comment.trim_start().strip_prefix('-'));
    let mut names = entries.filter_map(|entry| entry.split_whitespace().next());
    names.any(|name| layer.folder.join(name.trim_matches(['"', '\''])) == file)
}

fn unlisted_in(file: &Path, defined: &HashSet<(String, String)>, tree: &Tree) -> Vec<Unlisted> {
    let manifest = tree.manifest(file);
    let objects = manifest.objects.iter().map(|object| (object.kind.clone(), object.name.clone()));
    let file = file.file_name().unwrap_or_default().to_string_lossy();
    (objects.filter(|identity| !identity.1.is_empty() && !defined.contains(identity)))
        .map(|(kind, name)| Unlisted { file: file.to_string(), kind, name })
        .collect()
}

fn clashes(layer: &Layer, tree: &Tree) -> Vec<Clash> {
    let (mut clashes, mut first_in) = (Vec::new(), HashMap::new());
    for (entry, file) in &layer.resources {
        for object in tree.manifest(file).objects.iter().filter(|own| own.form == Form::Resource) {
            let Object { api_version, kind, namespace, name, .. } = object;
            let identity = [api_version, kind, namespace, name].map(String::clone);
            let (earlier_entry, earlier) = *first_in.entry(identity).or_insert((entry, file));
            if earlier_entry != entry && !name.is_empty() {
                let earlier = pathdiff::diff_paths(earlier, &layer.folder).unwrap_or_default();
                let (entry, earlier_file) = (entry.clone(), earlier.display().to_string());
                clashes.push(Clash { entry, earlier_file, kind: kind.clone(), name: name.clone() });
            }
        }
    }
    clashes
}
