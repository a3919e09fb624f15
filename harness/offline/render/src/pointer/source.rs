//! The sources of an Argo CD Application that are folders of the tree.

use std::path::PathBuf;

use pitfall_manifest::Object;
use pitfall_sdk::{Path, path};
use serde_json::Value;

use super::{Surroundings, is_root, items};

pub(super) struct Source {
    /// Where it is in the Application.
    pub at: Path,
    pub folder: PathBuf,
    /// Every repository has a root, so this one may well be meant to be another's.
    pub is_root: bool,
    /// With the folder's override files laid over it.
    pub json: Value,
}

/// What Argo CD takes a source's folder for.
#[derive(PartialEq)]
pub(super) enum Kind {
    Chart,
    Kustomization,
    Plain,
    /// A plugin renders it, or a remote chart stands in its place.
    Other,
}

impl Source {
    pub fn all_of(application: &Object, spec: &Value, around: &Surroundings) -> Vec<Self> {
        let in_tree = |(at, written): (Path, &Value)| {
            let folder = around.folder(&written["path"])?;
            let mut json = written.clone();
            for name in override_files(application) {
                let Ok(file) = around.tree.resolve(&folder, &name) else { continue };
                let documents = around.tree.documents(&file);
                let patch = documents.objects.first().map(|own| serde_json::from_str(&own.json));
                if let Some(Ok(patch)) = patch {
                    json_patch::merge(&mut json, &patch);
                }
            }
            Some(Self { at, folder, is_root: is_root(&written["path"]), json })
        };
        as_written(spec).into_iter().filter_map(in_tree).collect()
    }

    pub fn kind(&self, around: &Surroundings) -> Kind {
        let has = |key: &str| !self.json[key].is_null();
        if has("plugin") || has("chart") {
            Kind::Other
        } else if has("directory") {
            Kind::Plain
        } else if around.has_chart(&self.folder) {
            Kind::Chart
        } else if around.has_kustomization(&self.folder) {
            Kind::Kustomization
        } else {
            Kind::Plain
        }
    }
}

/// Each with its path. `sources` overrides `source`.
fn as_written(spec: &Value) -> Vec<(Path, &Value)> {
    let listed = items(&spec["sources"]).enumerate();
    let listed: Vec<_> =
        listed.map(|(index, own)| (path!["spec", "sources", index], own)).collect();
    if listed.is_empty() { vec![(path!["spec", "source"], &spec["source"])] } else { listed }
}

/// In the order in which they are merged. Argo CD Image Updater writes new tags into them. The last
/// is for an Application outside Argo CD's own namespace.
fn override_files(Object { namespace, name, .. }: &Object) -> [String; 3] {
    [
        ".argocd-source.yaml".into(),
        format!(".argocd-source-{name}.yaml"),
        format!(".argocd-source-{namespace}_{name}.yaml"),
    ]
}
