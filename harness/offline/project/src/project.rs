//! Gathers the inputs of a run from the paths on its command line.

mod earlier;
mod fix;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Result, ensure};
use pitfall_check::{Inputs, NonManifests, Outcome, Remark, Role, Tally};
use pitfall_render::{AskedChart, Folder, Renderer};
use pitfall_sdk::{Api, Linked};
use rayon::prelude::*;

use crate::files::{self, ReadFile};
use crate::globs::FileGlobs;
use crate::placements::{self, Placements};
use crate::revision::Revision;
use crate::snapshot::{Added, Snapshot};
use crate::walk::{Walk, name_of};
use crate::{Config, RenderFlags, attribution, omissions};

/// The files and folders that a command line names.
#[derive(Clone, Copy, Debug, Default)]
pub struct Paths<'a> {
    pub subjects: &'a [PathBuf],
    pub context: &'a [PathBuf],
    pub old: &'a [PathBuf],
    /// The git revision that is the state before the change.
    pub since: Option<&'a str>,
    /// The file that standard input stands for.
    pub stdin_name: Option<&'a Path>,
    /// Whether files that are named may be something else than manifests.
    pub skip_non_manifests: bool,
}

/// Told what is being done, how many of them are done, and of how many.
pub type Progress<'a> = &'a (dyn Fn(&'static str, usize, usize) + Sync);

/// The files of a run, read and rendered.
pub struct Project {
    pub inputs: Inputs,
    /// With `--since`, the state before the change, to be checked by itself.
    pub before: Option<Box<Project>>,
    snapshot: Snapshot,
    added: Added,
    reader: Arc<Reader>,
    errors: Vec<Remark>,
    notes: Vec<Remark>,
    tally: Tally,
    /// Holds the files of that state on disk.
    _revision: Option<Revision>,
}

/// What turns files into objects.
struct Reader {
    /// The kinds that policies ask for by name, some of which have no `metadata`.
    apis: Vec<Api>,
    renderer: Renderer,
}

/// A project while it is being read.
struct Reading<'a> {
    paths: Paths<'a>,
    reader: Arc<Reader>,
    exclude: &'a FileGlobs,
    are_all_deployed: bool,
    asked: Vec<AskedChart>,
    progress: Progress<'a>,
    errors: Vec<Remark>,
}

impl Project {
    /// A file that cannot be read keeps no other from being checked: see [`Self::account`].
    pub fn read(
        paths: Paths,
        flags: &RenderFlags,
        config: &Config,
        catalogue: &[Linked],
        progress: Progress,
    ) -> Result<Self> {
        let apis = catalogue.iter().flat_map(|policy| policy.declaration.judges.named());
        let renderer = Renderer::new(config.rendering.settings(flags));
        let has_folder = paths.subjects.iter().any(|path| path.is_dir());
        let mut reading = Reading {
            paths,
            reader: Arc::new(Reader { apis: apis.copied().collect(), renderer }),
            exclude: config.exclude(),
            are_all_deployed: config.are_all_deployed || !paths.old.is_empty(),
            asked: if has_folder { config.rendering.asked(flags)? } else { Vec::new() },
            progress,
            errors: Vec::new(),
        };

        let walk = Walk::new(paths.subjects, paths.stdin_name, reading.exclude);
        let tally = Tally { excluded: walk.excluded, ..Tally::default() };
        let mut snapshot =
            Snapshot::new(reading.files(walk), folders(paths.subjects), reading.exclude.clone());
        reading.survey(&mut snapshot, &reading.asked);
        let has_chart = snapshot.plan.units.iter().any(|unit| unit.is_asked_for);
        ensure!(
            has_chart || flags.values.is_empty(),
            "--values is for a chart, and the folders to check hold none"
        );

        let context = Walk::new(paths.context, None, &reading.exclude_in(paths.context));
        let context = reading.files(context);
        let (old, revision) = match paths.since {
            Some(name) => {
                reading.at_revision(name, &mut snapshot).map(|(old, copy)| (old, Some(copy)))?
            }
            None => (reading.old(), None),
        };

        let mut project = Self { tally, ..reading.project(snapshot, &context) };
        let errors_of_old =
            if revision.is_some() { NonManifests::Ignore } else { NonManifests::Refuse };
        old.add_to(&mut project.inputs, Role::Old, errors_of_old, &context);
        if revision.is_some() {
            project.before =
                Some(Box::new(Self { _revision: revision, ..reading.project(old, &context) }));
        }
        for (role, given) in [(Role::Context, paths.context), (Role::Old, paths.old)] {
            if let (Some(path), false) = (given.first(), project.inputs.has_objects(role)) {
                let note = Remark::new("found no Kubernetes object to compare with");
                project.notes.push(note.in_file(name_of(path)));
            }
        }
        Ok(Self { errors: reading.errors, ..project })
    }

    /// Renders again each chart that may make values at random, so that a comparison with old
    /// objects can leave those out.
    pub fn find_random_fields(&mut self) {
        let (plan, renderer) = (&self.snapshot.plan, &self.reader.renderer);
        let found: Vec<_> = (self.added.units.par_iter())
            .map(|(file, position)| (*file, plan.random_fields(&plan.units[*position], renderer)))
            .collect();
        for (file, fields) in found {
            self.inputs.mark_random(file, fields);
        }
    }

    /// Moves the findings on rendered objects to their sources, and says what was not rendered.
    pub fn trace(&self, outcome: &mut Outcome) {
        attribution::to_sources(&self.snapshot, &self.added, outcome);
        omissions::account(&self.snapshot.plan, outcome);
    }

    /// Adds to `outcome` what went wrong on disk, what was left out, and what was fixed.
    pub fn account(&self, outcome: &mut Outcome) {
        outcome.errors.extend_from_slice(&self.errors);
        outcome.notes.extend_from_slice(&self.notes);
        outcome.tally.excluded += self.tally.excluded;
        outcome.tally.fixed += self.tally.fixed;
    }

    /// Removes what it has put on disk, and leaves its memory to the end of the process, which
    /// frees that far sooner.
    pub fn abandon(mut self) {
        drop(self.before.take());
        std::mem::forget(self);
    }
}

fn folders(paths: &[PathBuf]) -> Vec<Folder> {
    paths.iter().filter_map(|path| Folder::new(path)).collect()
}

impl Reading<'_> {
    fn files(&mut self, mut walk: Walk) -> Vec<ReadFile> {
        let progress = |done, all| (self.progress)("Reading files", done, all);
        let (files, mut errors) = files::read_all(walk.files, &self.reader.apis, progress);
        self.errors.append(&mut walk.errors);
        self.errors.append(&mut errors);
        files
    }

    fn survey(&self, snapshot: &mut Snapshot, asked: &[AskedChart]) {
        let progress = |done, all| (self.progress)("Rendering", done, all);
        snapshot.survey(asked, self.paths.since.is_some(), &self.reader.renderer, &progress);
    }

    /// A dump that is excluded from checking can still be asked for as context.
    fn exclude_in(&self, paths: &[PathBuf]) -> FileGlobs {
        let is_excluded = |path: &PathBuf| self.exclude.matches(path, path.is_dir());
        if paths.iter().any(is_excluded) { FileGlobs::default() } else { self.exclude.clone() }
    }

    fn project(&self, snapshot: Snapshot, context: &[ReadFile]) -> Project {
        let mut inputs = Inputs::default();
        if let Some(namespace) = &self.reader.renderer.settings.namespace {
            inputs.set_default_namespace(namespace);
        }
        if self.are_all_deployed {
            inputs.mark_all_deployed();
        }
        let named =
            if self.paths.skip_non_manifests { NonManifests::Skip } else { NonManifests::Refuse };
        let added = snapshot.add_to(&mut inputs, Role::Subject, named, context);
        add_context(&mut inputs, context, &snapshot, self.paths.context);
        Project {
            inputs,
            before: None,
            snapshot,
            added,
            reader: Arc::clone(&self.reader),
            errors: Vec::new(),
            notes: Vec::new(),
            tally: Tally::default(),
            _revision: None,
        }
    }
}

/// Context is not rendered: a commit hook reads all of it for each commit.
fn add_context(inputs: &mut Inputs, context: &[ReadFile], subjects: &Snapshot, given: &[PathBuf]) {
    if context.is_empty() {
        return;
    }
    let repositories = placements::repositories(given, &subjects.files);
    let placements = Placements::new(context.iter().chain(&subjects.files), |_| true);
    for file in context {
        let non_manifests =
            if file.candidate.is_named { NonManifests::Refuse } else { NonManifests::Skip };
        let id = inputs.add_file(
            Role::Context,
            file.candidate.name(),
            Arc::clone(&file.manifest),
            non_manifests,
        );
        let mut placement = placements.of(file);
        placement.folder.take_if(|folder| {
            !repositories.iter().any(|root| {
                folder.starts_with(root) || file.candidate.canonical.as_ref() == Some(root)
            })
        });
        inputs.place(id, placement);
    }
}
