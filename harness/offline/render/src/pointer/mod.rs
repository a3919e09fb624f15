//! The Flux and Argo CD objects that point at a chart or a kustomization.

mod argo;
mod flux;
mod plain;
mod source;

use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use pitfall_manifest::{Form, Manifest, Object};
use pitfall_sdk::text::is_placeholder;
use pitfall_sources::helm::DEFAULT_RELEASE;
use serde_json::{Value, json};

use self::source::Source;
use crate::helm::Chart;
use crate::kustomize::{Layers, kustomization_in};
use crate::unit::Recipe;
use crate::variables::Stores;
use crate::{Obstacle, Release, Tree, Unit, Values};

/// One object, which may point at several units.
#[derive(Clone)]
pub struct Pointer {
    pub found_in: FoundIn,
    pub manifest: Arc<Manifest>,
    /// Of the object in the manifest.
    pub index: usize,
    /// The field that names the unit's folder.
    pub path: pitfall_sdk::Path,
    /// The field that holds what the object adds to a kustomization.
    pub(crate) overlay: pitfall_sdk::Path,
    /// Whether it comes of a chart that was rendered with its defaults, for want of other values.
    pub(crate) rests_on_defaults: bool,
}

/// Where a pointer is.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum FoundIn {
    File(PathBuf),
    /// In the output of the unit with this position.
    Unit(usize),
}

/// What pointers are followed with.
pub(crate) struct Surroundings<'a> {
    pub tree: &'a Tree,
    pub layers: &'a Layers,
    pub stores: &'a Stores<'a>,
    /// The file or the unit's folder that holds the pointer.
    pub near: &'a Path,
}

fn is(object: &Object, group: &str, kind: &str) -> bool {
    object.form == Form::Resource
        && object.kind == kind
        && object.group_version_kind().group == group
}

/// Whether it installs a chart, wherever that is.
pub fn is_pointer_to_chart(object: &Object) -> bool {
    is(object, "helm.toolkit.fluxcd.io", "HelmRelease")
        || (is(object, "argoproj.io", "Application") && object.json.contains("\"chart\":\""))
}

/// Whether it applies a folder, of whichever repository.
pub fn is_pointer_to_folder(object: &Object) -> bool {
    is(object, "kustomize.toolkit.fluxcd.io", "Kustomization")
        || (is(object, "argoproj.io", "Application") && !is_pointer_to_chart(object))
}

impl Pointer {
    pub(crate) fn all_in(manifest: &Arc<Manifest>, found_in: &FoundIn) -> Vec<Self> {
        let objects = manifest.objects.iter().enumerate();
        let pointers =
            objects.filter(|(_, own)| is_pointer_to_chart(own) || is_pointer_to_folder(own));
        let pointer = |(index, _)| Self {
            found_in: found_in.clone(),
            manifest: Arc::clone(manifest),
            index,
            path: pitfall_sdk::Path::default(),
            overlay: pitfall_sdk::Path::default(),
            rests_on_defaults: false,
        };
        pointers.map(pointer).collect()
    }

    pub fn object(&self) -> &Object {
        &self.manifest.objects[self.index]
    }

    /// The units in the tree that it points at.
    pub(crate) fn units(&self, around: &Surroundings) -> Vec<Unit> {
        let spec = self.spec();
        match self.object().kind.as_str() {
            "Kustomization" => flux::kustomization(self, &spec, around).into_iter().collect(),
            "HelmRelease" => flux::helm_release(self, &spec, around).into_iter().collect(),
            _ => argo::application(self, &spec, around),
        }
    }

    /// Those of `files`, which are in order, that it applies as they are written, as Argo CD can.
    /// `None` if it is no Application with a source in the tree.
    pub(crate) fn plain_files(
        &self,
        files: &[PathBuf],
        around: &Surroundings,
    ) -> Option<Vec<PathBuf>> {
        let sources = Source::all_of(self.object(), &self.spec(), around);
        let applied = sources.iter().flat_map(|source| plain::files_of(source, files, around));
        (!sources.is_empty()).then(|| applied.collect())
    }

    fn spec(&self) -> Value {
        let mut json: Value = serde_json::from_str(&self.object().json).unwrap_or_default();
        json.get_mut("spec").map(Value::take).unwrap_or_default()
    }

    fn at(&self, path: pitfall_sdk::Path, overlay: pitfall_sdk::Path) -> Option<Self> {
        Some(Self { path, overlay, ..self.clone() })
    }
}

impl fmt::Display for Pointer {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Object { kind, namespace, name, .. } = self.object();
        let slash = if namespace.is_empty() { "" } else { "/" };
        write!(f, "{kind} {namespace}{slash}{name}")
    }
}

impl Surroundings<'_> {
    /// The folder at a path from a repository's root, if it is this repository.
    fn folder(&self, path: &Value) -> Option<PathBuf> {
        self.tree.locate(path.as_str()?, self.near).filter(|path| path.is_dir())
    }

    fn has_chart(&self, folder: &Path) -> bool {
        folder.join("Chart.yaml").is_file()
    }

    fn has_kustomization(&self, folder: &Path) -> bool {
        kustomization_in(folder, self.tree).is_some()
    }

    fn chart(&self, folder: &Path, mut release: Release) -> Option<Unit> {
        let chart = Arc::new(Chart::read(folder, self.tree)?);
        if is_placeholder(&release.name) {
            release.name = DEFAULT_RELEASE.into();
        }
        let is_namespace_assumed =
            release.namespace.is_empty() || is_placeholder(&release.namespace);
        if is_namespace_assumed {
            release.namespace = "default".into();
        }
        Some(Unit { is_namespace_assumed, ..Unit::new(folder, Recipe::Chart { chart, release }) })
    }

    fn kustomization(&self, folder: &Path, overlay: Value) -> Unit {
        self.layers.unit(folder, overlay, self.tree)
    }

    fn values(&self, file: Result<PathBuf, Obstacle>, release: &mut Release) {
        match file {
            Ok(file) => {
                let text = self.tree.manifest(&file).source.text().into();
                release.values.push(Values::of_file(file, text));
            }
            Err(obstacle) => release.obstacles.push(obstacle),
        }
    }
}

impl Layers {
    /// The folder's kustomization, with `overlay` on top. An overlay that has `resources` stands in
    /// for one that the folder lacks.
    pub(crate) fn unit(&self, folder: &Path, mut overlay: Value, tree: &Tree) -> Unit {
        if self.of_folder(folder, tree).is_some_and(|layer| layer.is_component()) {
            overlay["components"] = json!(["."]);
        } else if overlay["resources"].is_null() {
            overlay["resources"] = json!(["."]);
        }
        Unit::new(folder, Recipe::Kustomization(Arc::new(self.on_top(folder, overlay, tree))))
    }
}

/// Those of the fields that `from` has.
fn pick(from: &Value, keys: &[&str]) -> Value {
    let given = keys.iter().filter(|key| !from[**key].is_null());
    Value::Object(given.map(|key| ((*key).into(), from[*key].clone())).collect())
}

fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}

fn text(value: &Value) -> Option<&str> {
    value.as_str().filter(|text| !text.is_empty())
}

/// Whether a path names the root of its repository, which every repository has.
fn is_root(path: &Value) -> bool {
    path.as_str().unwrap_or_default().trim_matches(['.', '/']).is_empty()
}
