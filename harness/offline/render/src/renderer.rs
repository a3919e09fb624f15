//! Renders one unit: from the cache, or else with a tool.

use std::path::Path;
use std::sync::OnceLock;
use std::time::Duration;

use pitfall_manifest::Manifest;
use sha2::{Digest, Sha256};

use crate::cache::Cache;
use crate::tool::{Limits, Tool};
use crate::unit::Recipe;
use crate::{Obstacle, Tree, Unit, helm, kustomize};

#[derive(Clone, Debug)]
pub struct Settings {
    pub is_on: bool,
    pub may_download: bool,
    pub time_limit: Duration,
    /// The namespace of a release that names none.
    pub namespace: Option<String>,
    pub kube_version: Option<String>,
    /// What a chart is told that the cluster serves, besides the built-in APIs.
    pub api_versions: Vec<String>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            is_on: true,
            may_download: false,
            time_limit: Duration::from_secs(60),
            namespace: None,
            kube_version: None,
            api_versions: Vec::new(),
        }
    }
}

pub struct Renderer {
    pub settings: Settings,
    cache: Option<Cache>,
    helm: OnceLock<Option<Tool>>,
    kustomize: OnceLock<Option<Tool>>,
}

impl Renderer {
    pub fn new(settings: Settings) -> Self {
        Self {
            settings,
            cache: Cache::of_user(),
            helm: OnceLock::new(),
            kustomize: OnceLock::new(),
        }
    }

    /// The unit's objects, before Flux's variables are filled in.
    pub(crate) fn render(&self, unit: &Unit, tree: &Tree) -> Result<Manifest, Obstacle> {
        let tool = self.tool_for(unit)?;
        let key = Sha256::new()
            .chain_update(concat!(env!("CARGO_PKG_VERSION"), "\0"))
            .chain_update(format!("{}\0{:?}\0", tool.version, helm::capabilities(&self.settings)))
            .chain_update(unit.digest(tree))
            .finalize();
        // What is remote can change while the inputs stay.
        let is_fetched = self.settings.may_download && unit.has_remote_inputs();
        let cache = self.cache.as_ref().filter(|_| !is_fetched);
        if let Some(text) = cache.and_then(|cache| cache.get(&key)) {
            return Ok(Manifest::read(text));
        }
        let manifest = self.render_afresh(unit, tree)?;
        // Text that gave no object might be a Secret too.
        let may_hold_secret = !manifest.problems.is_empty()
            || manifest.objects.iter().any(pitfall_check::holds_secret);
        if let Some(cache) = cache.filter(|_| !may_hold_secret) {
            cache.put(&key, manifest.source.text());
        }
        Ok(manifest)
    }

    pub(crate) fn render_afresh(&self, unit: &Unit, tree: &Tree) -> Result<Manifest, Obstacle> {
        let tool = self.tool_for(unit)?;
        let scratch = tempfile::tempdir()?;
        let folder = scratch.path().canonicalize()?;
        let rendered = match &unit.recipe {
            Recipe::Chart { chart, release } => {
                helm::render(chart, release, tool, &folder, &self.settings)
            }
            Recipe::Kustomization(top) => kustomize::render(top, tool, &folder, &self.settings),
        };
        rendered.map(Manifest::read).map_err(|obstacle| in_plain_paths(obstacle, &folder, tree))
    }

    /// The tool, if it may be given the unit.
    fn tool_for(&self, unit: &Unit) -> Result<&Tool, Obstacle> {
        let obstacle = unit.obstacle(self.settings.may_download);
        if !self.settings.is_on {
            return Err(obstacle
                .filter(Obstacle::is_fault_of_tree)
                .unwrap_or(Obstacle::SwitchedOff));
        }
        obstacle.map_or(Ok(()), Err)?;
        let find =
            |program, arguments: &[&str]| Tool::find(program, arguments, self.settings.limits());
        let (tool, names) = match unit.recipe {
            Recipe::Chart { .. } => (self.helm.get_or_init(|| find("helm", &["version"])), "helm"),
            Recipe::Kustomization(_) => {
                let either = || {
                    find("kustomize", &["version"])
                        .or_else(|| find("kubectl", &["version", "--client"]))
                };
                (self.kustomize.get_or_init(either), "kustomize or kubectl")
            }
        };
        tool.as_ref().ok_or(Obstacle::NoTool(names))
    }
}

impl Settings {
    pub(crate) fn limits(&self) -> Limits {
        Limits { time: self.time_limit, may_download: self.may_download }
    }
}

/// A message must be the same from run to run, and from machine to machine.
fn in_plain_paths(obstacle: Obstacle, scratch: &Path, tree: &Tree) -> Obstacle {
    let Obstacle::Failed(message) = obstacle else { return obstacle };
    let to_root = "../".repeat(scratch.iter().count() - 1);
    let message = message.replace(&format!("{}/", scratch.display()), "").replace(&to_root, "/");
    Obstacle::Failed(tree.without_roots(&message))
}
