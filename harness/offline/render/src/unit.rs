//! A chart with one set of values, or a kustomization with what Flux or Argo CD adds to it.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use pitfall_manifest::Manifest;
use pitfall_sources::helm::DEFAULT_RELEASE;
use pitfall_sources::variables::Variables;
use sha2::{Digest, Sha256};

use crate::helm::Chart;
use crate::kustomize::Layer;
use crate::variables::{PostBuild, Stores};
use crate::{Obstacle, Output, Pointer, Release, Tree, output};

pub struct Unit {
    pub folder: PathBuf,
    pub(crate) recipe: Recipe,
    /// The object that says how it is rendered.
    pub pointer: Option<Pointer>,
    /// Where its objects go if they name no namespace.
    pub namespace: Option<String>,
    /// Whether nothing says so, and it is only what Helm takes by default.
    pub is_namespace_assumed: bool,
    /// Whether the user named its values, so that a failure is an error.
    pub is_asked_for: bool,
    /// Whether it gets values or patches that are not known here.
    pub is_approximate: bool,
    /// Whether it may fail here for want of something that Flux or Argo CD has.
    pub(crate) may_lack_something: bool,
    /// Whether a kustomization outside the checked folders builds on it.
    pub is_base: bool,
    pub(crate) post_build: Option<PostBuild>,
    pub variables: Option<Arc<Variables>>,
    pub state: State,
}

pub(crate) enum Recipe {
    Chart {
        chart: Arc<Chart>,
        release: Release,
    },
    /// A layer of ours, on top of the folder.
    Kustomization(Arc<Layer>),
}

pub enum State {
    /// Not rendered, as nothing has asked for it so far.
    Deferred,
    Rendered(Output),
    Skipped(Obstacle),
}

impl Unit {
    pub(crate) fn new(folder: &Path, recipe: Recipe) -> Self {
        let namespace = match &recipe {
            Recipe::Chart { release, .. } => Some(release.namespace.clone()),
            Recipe::Kustomization(_) => None,
        };
        Self {
            folder: folder.into(),
            recipe,
            pointer: None,
            namespace,
            is_namespace_assumed: false,
            is_asked_for: false,
            is_approximate: false,
            may_lack_something: false,
            is_base: false,
            post_build: None,
            variables: None,
            state: State::Deferred,
        }
    }

    pub fn is_chart(&self) -> bool {
        matches!(self.recipe, Recipe::Chart { .. })
    }

    pub fn output(&self) -> Option<&Output> {
        match &self.state {
            State::Rendered(output) => Some(output),
            State::Deferred | State::Skipped(_) => None,
        }
    }

    /// What sets it apart from other units of its folder, if anything does.
    pub fn variant(&self, tree: &Tree) -> Option<String> {
        match (&self.pointer, &self.recipe) {
            (Some(pointer), _) => Some(pointer.to_string()),
            (None, Recipe::Chart { release, .. }) if self.is_asked_for => {
                let files = release.values.iter().filter_map(|values| values.file());
                let files: Vec<_> = files.map(|file| tree.name(file)).collect();
                (!files.is_empty()).then(|| files.join(", "))
            }
            (None, _) => None,
        }
    }

    /// Whether it, or a chart that leads to it, is rendered with defaults for want of other values.
    pub fn rests_on_defaults(&self) -> bool {
        match &self.pointer {
            Some(pointer) => pointer.rests_on_defaults,
            None => self.is_chart() && !self.is_asked_for,
        }
    }

    /// Whether it has the default release, and the helper that `helm create` writes: that puts the
    /// release before a name only if it does not contain the name.
    pub fn is_release_prefix_assumed(&self, tree: &Tree) -> bool {
        let Recipe::Chart { chart, release } = &self.recipe else { return false };
        let tests_release = |file: &Path| {
            let is_test = |line: &str| line.contains("contains ") && line.contains(".Release.Name");
            tree.manifest(file).source.text().lines().any(is_test)
        };
        let mut helpers =
            chart.inputs().filter(|file| file.extension().is_some_and(|own| own == "tpl"));
        release.name == DEFAULT_RELEASE && helpers.any(tests_release)
    }

    /// Why it was not rendered, if Flux or Argo CD would fail at that too.
    pub fn fault(&self, tree: &Tree) -> Option<&Obstacle> {
        let State::Skipped(obstacle) = &self.state else { return None };
        let asks_the_cluster = |file: &&Path| {
            let manifest = tree.manifest(file);
            let has = |word: &str| manifest.source.text().contains(word);
            has("lookup \"") || (has(".Capabilities.") && has("fail "))
        };
        let is_certain = match obstacle {
            _ if self.is_approximate || self.may_lack_something => false,
            // One chart passes its values on to the next, and the real ones may be others.
            _ if self.is_chart() && self.rests_on_defaults() => false,
            Obstacle::Failed(_) if self.is_chart() => {
                !self.own_files().iter().any(asks_the_cluster)
            }
            _ => obstacle.is_fault_of_tree(),
        };
        is_certain.then_some(obstacle)
    }

    /// Every file that the tool reads.
    pub fn inputs(&self) -> Vec<&Path> {
        match &self.recipe {
            Recipe::Chart { chart, release } => chart.inputs().chain(release.files()).collect(),
            Recipe::Kustomization(top) => top.inputs(),
        }
    }

    /// The inputs that mean nothing by themselves once the unit is rendered.
    pub fn own_files(&self) -> Vec<&Path> {
        match &self.recipe {
            Recipe::Chart { chart, release } => chart.own_files().chain(release.files()).collect(),
            Recipe::Kustomization(top) => top.inputs(),
        }
    }

    /// The inputs that the tool reads as YAML, unlike a template or a generator's data.
    pub fn yaml_files(&self) -> Vec<&Path> {
        match &self.recipe {
            Recipe::Chart { chart, release } => chart
                .own_files()
                .filter(|file| file.ends_with("values.yaml"))
                .chain(release.files())
                .collect(),
            Recipe::Kustomization(top) => {
                top.reach().into_iter().flat_map(Layer::yaml_files).collect()
            }
        }
    }

    /// Whether a patch or a transformer may keep Flux from filling variables into an object.
    pub fn may_opt_out_of_variables(&self, tree: &Tree) -> bool {
        let Recipe::Kustomization(top) = &self.recipe else { return false };
        let resources = self.resource_files();
        let mut steps = top.inputs().into_iter().filter(|file| !resources.contains(file));
        // A JSON patch spells the slash of the key otherwise.
        let opts_out = |text: &str| text.contains("substitute") && text.contains("disabled");
        opts_out(&top.written.to_string())
            || steps.any(|file| opts_out(tree.manifest(file).source.text()))
    }

    /// The files whose objects it applies.
    pub fn resource_files(&self) -> Vec<&Path> {
        match &self.recipe {
            Recipe::Chart { .. } => Vec::new(),
            Recipe::Kustomization(top) => top.reach().into_iter().flat_map(Layer::files).collect(),
        }
    }

    pub(crate) fn obstacle(&self, may_download: bool) -> Option<Obstacle> {
        let obstacles: Vec<_> = match &self.recipe {
            Recipe::Chart { chart, release } => {
                chart.obstacles().chain(&release.obstacles).collect()
            }
            Recipe::Kustomization(top) => {
                top.reach().into_iter().flat_map(|layer| &layer.obstacles).collect()
            }
        };
        let is_remote = |obstacle: &&Obstacle| {
            matches!(obstacle, Obstacle::RemoteBase(_) | Obstacle::RemoteDependency(_))
        };
        // Advice to download helps only where nothing else is in the way.
        let (remote, other): (Vec<_>, Vec<_>) = obstacles.into_iter().partition(is_remote);
        other.into_iter().chain(remote.into_iter().filter(|_| !may_download)).next().cloned()
    }

    pub(crate) fn has_remote_inputs(&self) -> bool {
        match &self.recipe {
            Recipe::Chart { chart, .. } => chart.family().iter().any(|(_, c)| !c.remote.is_empty()),
            Recipe::Kustomization(_) => self.obstacle(false).is_some(),
        }
    }

    /// Equal for two units that a tool renders alike, wherever they are.
    pub(crate) fn digest(&self, tree: &Tree) -> [u8; 32] {
        let mut digest = Sha256::new();
        let mut add = |place: &Path, file: &Path| {
            digest.update(format!("{place:?}"));
            digest.update(tree.digest(file));
        };
        let steps = match &self.recipe {
            Recipe::Chart { chart, release } => {
                chart.staged_files().iter().for_each(|(place, file)| add(place, file));
                release.fingerprint()
            }
            Recipe::Kustomization(top) => {
                for file in top.inputs() {
                    add(&pathdiff::diff_paths(file, &self.folder).unwrap_or_default(), file);
                }
                top.written.to_string()
            }
        };
        digest.chain_update(steps).finalize().into()
    }

    /// Equal for one unit in two states of a repository, unless the change touches it.
    pub fn signature(&self, tree: &Tree) -> String {
        let Self { folder, namespace, variables, .. } = self;
        format!("{:?}", (tree.name(folder), self.digest(tree), namespace, variables))
    }

    pub(crate) fn find_variables(&mut self, stores: &Stores) {
        let variables = self.post_build.as_ref().map(|own| own.variables(stores));
        // An unseen patch may add a source.
        let doubted = |own: Variables| Variables {
            is_complete: own.is_complete && !self.is_approximate,
            ..own
        };
        self.variables = variables.map(doubted).map(Arc::new);
    }

    pub(crate) fn take(&mut self, rendered: Result<Manifest, Obstacle>) {
        self.state = match rendered {
            Ok(manifest) => State::Rendered(self.read(manifest)),
            Err(obstacle) => State::Skipped(obstacle),
        };
    }

    fn read(&self, manifest: Manifest) -> Output {
        let manifest = match &self.variables {
            Some(variables) if manifest.source.text().contains("${") => {
                output::with_variables(&manifest, variables)
            }
            _ => manifest,
        };
        Output::new(manifest, |source| match &self.recipe {
            Recipe::Chart { chart, .. } => chart.source_of(source),
            Recipe::Kustomization(_) => self.folder.join(source).canonicalize().ok(),
        })
    }
}
