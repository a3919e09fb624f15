//! One state of a repository, before or after a change: its files, and what they render to.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use pitfall_check::{FileId, Inputs, NonManifests, Placement, Rendered, Role};
use pitfall_render::{AskedChart, Folder, FoundIn, Plan, Renderer, State, Survey, Tree, Unit};
use pitfall_sdk::origin::Completeness;
use pitfall_sources::PointedAt;
use pitfall_sources::variables::Variables;

use crate::appliers::Appliers;
use crate::files::{ReadFile, has_actions, is_chart_template};
use crate::globs::FileGlobs;
use crate::placements::Placements;

#[derive(Default)]
pub(crate) struct Snapshot {
    pub files: Vec<ReadFile>,
    pub plan: Plan,
    pub exclude: FileGlobs,
    /// Those in folders, in order. A file that is named stands by itself.
    found: Vec<PathBuf>,
}

/// What became of a snapshot among the inputs of a run.
#[derive(Default)]
pub(crate) struct Added {
    /// The position of each file in the snapshot.
    pub files: HashMap<FileId, usize>,
    /// The position of each unit in the plan.
    pub units: HashMap<FileId, usize>,
}

/// What a file is to the run.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Use {
    Loose,
    /// A template of a chart that was not rendered.
    LooseIfPlain,
    /// It is in a unit that a change does not touch.
    Context,
    Nothing,
    Source,
}

impl Snapshot {
    pub fn new(files: Vec<ReadFile>, folders: Vec<Folder>, exclude: FileGlobs) -> Self {
        let (mut found, mut manifests) = (Vec::new(), HashMap::with_capacity(files.len()));
        for file in files.iter().filter(|file| !file.candidate.is_named) {
            if let Some(path) = &file.candidate.canonical {
                manifests.insert(path.clone(), Arc::clone(&file.manifest));
                found.push(path.clone());
            }
        }
        let tree = Tree::new(folders).with_manifests(manifests);
        found.sort();
        Self { files, plan: Plan::empty(tree), exclude, found }
    }

    /// Finds the units. With `defers`, only those are rendered that it takes to find the others.
    pub fn survey(
        &mut self,
        asked: &[AskedChart],
        defers: bool,
        renderer: &Renderer,
        progress: &(dyn Fn(usize, usize) + Sync),
    ) {
        let is_excluded = |path: &Path, is_folder| self.exclude.matches(path, is_folder);
        let survey = Survey { files: &self.found, asked, is_excluded: &is_excluded, defers };
        self.plan = Plan::make(std::mem::take(&mut self.plan.tree), &survey, renderer, progress);
    }

    /// Adds its loose files and its rendered units as `role`. `given` is for the files that were
    /// named, and `context` may hold kustomizations too.
    pub fn add_to(
        &self,
        inputs: &mut Inputs,
        role: Role,
        given: NonManifests,
        context: &[ReadFile],
    ) -> Added {
        let (uses, variables) = (self.uses(), self.variables_of_unrendered_files());
        let mut builds = match role {
            Role::Subject => self.plan.builds(&self.found),
            _ => HashMap::new(),
        };
        let use_of = |path: &Path| uses.get(path).copied().unwrap_or(Use::Loose);
        let placements =
            Placements::new(self.files.iter().chain(context), |path| use_of(path) <= Use::Context);
        let mut pointed_at = self.pointed_at();
        let appliers = Appliers::new(&self.plan);
        let mut added = Added::default();

        for (position, file) in self.files.iter().enumerate() {
            let path = file.candidate.canonical.clone().unwrap_or_default();
            let build = builds
                .remove(&path)
                .filter(|_| !self.plan.tree.documents(&path).objects.is_empty());
            let (role, manifest) = match use_of(&path) {
                _ if file.candidate.is_named => (role, Arc::clone(&file.manifest)),
                Use::Source if role == Role::Subject => {
                    (Role::Source, self.plan.tree.documents(&path))
                }
                Use::Loose if build.is_some() => (Role::Source, self.plan.tree.documents(&path)),
                Use::Loose => (role, Arc::clone(&file.manifest)),
                Use::LooseIfPlain
                    if file.manifest.problems.is_empty() || !has_actions(&file.manifest) =>
                {
                    (role, Arc::clone(&file.manifest))
                }
                Use::Context if role == Role::Subject && file.manifest.problems.is_empty() => {
                    (Role::Context, Arc::clone(&file.manifest))
                }
                _ => continue,
            };
            let is_as_given = file.candidate.is_named || given == NonManifests::Ignore;
            let non_manifests = if is_as_given { given } else { NonManifests::Skip };
            let id = inputs.add_file(role, file.candidate.name(), manifest, non_manifests);
            let placement = Placement {
                build: build.map(Arc::new),
                variables: variables.get(path.as_path()).filter(|_| role == Role::Subject).cloned(),
                appliers: appliers.of_file(&path).into(),
                pointed_at: pointed_at.remove(&FoundIn::File(path)).unwrap_or_default(),
                ..placements.of(file)
            };
            inputs.place(id, placement);
            added.files.insert(id, position);
        }

        for (position, unit) in self.plan.units.iter().enumerate() {
            let Some(output) = unit.output() else { continue };
            let name = self.plan.tree.name(&unit.folder);
            let id = inputs.add_file(role, name, Arc::clone(&output.manifest), NonManifests::Skip);
            let placement = Placement {
                rendered: Some(as_rendered(unit, &self.plan.tree)),
                variables: unit.variables.clone(),
                appliers: appliers.of_unit(position).into(),
                pointed_at: pointed_at.remove(&FoundIn::Unit(position)).unwrap_or_default(),
                ..Placement::default()
            };
            inputs.place(id, placement);
            added.units.insert(id, position);
        }
        added
    }

    /// Of the uses that several units have for a file, the last in [`Use`] counts.
    fn uses(&self) -> HashMap<&Path, Use> {
        let mut uses = HashMap::new();
        for unit in &self.plan.units {
            let yaml: HashSet<_> = unit.yaml_files().into_iter().collect();
            let sources =
                unit.output().into_iter().flat_map(|output| output.sources.iter().flatten());
            let sources: HashSet<_> = sources.map(PathBuf::as_path).collect();
            // Its subchart is switched off.
            let is_unused_plain_template = |file: &Path| {
                unit.is_chart()
                    && is_chart_template(file)
                    && !sources.contains(file)
                    && !has_actions(&self.plan.tree.manifest(file))
            };
            for file in unit.own_files() {
                let own = match &unit.state {
                    State::Rendered(_) if yaml.contains(file) => Use::Source,
                    State::Rendered(_) if is_unused_plain_template(file) => Use::Loose,
                    State::Deferred if !unit.is_chart() && yaml.contains(file) => Use::Context,
                    State::Rendered(_) | State::Deferred => Use::Nothing,
                    State::Skipped(_) if !unit.is_chart() => Use::Loose,
                    State::Skipped(_) if is_chart_template(file) => Use::LooseIfPlain,
                    State::Skipped(_) if yaml.contains(file) => Use::Source,
                    State::Skipped(_) => Use::Nothing,
                };
                let known = uses.entry(file).or_insert(own);
                *known = own.max(*known);
            }
        }
        uses
    }

    fn variables_of_unrendered_files(&self) -> HashMap<&Path, Arc<Variables>> {
        let mut by_file = HashMap::new();
        for unit in self.plan.units.iter().filter(|unit| matches!(unit.state, State::Skipped(_))) {
            let variables = unit.variables.as_ref().filter(|_| !unit.is_approximate);
            if let Some(variables) =
                variables.filter(|_| !unit.may_opt_out_of_variables(&self.plan.tree))
            {
                by_file.extend(
                    unit.resource_files().into_iter().map(|file| (file, Arc::clone(variables))),
                );
            }
        }
        by_file
    }

    /// For each file or unit that holds pointers, by their position in it.
    fn pointed_at(&self) -> HashMap<FoundIn, HashMap<usize, Vec<PointedAt>>> {
        let mut all = HashMap::<_, HashMap<_, Vec<_>>>::new();
        for (pointer, position) in &self.plan.pointers {
            let unit = &self.plan.units[*position];
            let is_rendered = !matches!(unit.state, State::Skipped(_));
            let fault = unit.fault(&self.plan.tree).map(ToString::to_string);
            let targets =
                all.entry(pointer.found_in.clone()).or_default().entry(pointer.index).or_default();
            targets.push(PointedAt { path: pointer.path.clone(), is_rendered, fault });
        }
        all
    }
}

fn as_rendered(unit: &Unit, tree: &Tree) -> Rendered {
    let completeness = match unit {
        Unit { is_approximate: true, .. } => Completeness::Patched,
        Unit { is_base: true, .. } => Completeness::Base,
        _ => Completeness::Whole,
    };
    Rendered {
        namespace: unit.namespace.clone(),
        is_namespace_assumed: unit.is_namespace_assumed,
        is_release_prefix_assumed: unit.is_release_prefix_assumed(tree),
        completeness,
        has_only_default_values: unit.pointer.is_none() && unit.rests_on_defaults(),
    }
}
