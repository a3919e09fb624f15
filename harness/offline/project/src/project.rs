//! Reads the files of a run, and writes their fixes.

use std::collections::HashMap;
use std::fs::{File, Metadata};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};

use pitfall_check::{FileId, Inputs, NonManifests, Outcome, Placement, Remark, Role, Tally};
use pitfall_manifest::{MAX_FILE_BYTES, Manifest};
use pitfall_sdk::{Api, Linked};
use rayon::prelude::*;

use crate::globs::FileGlobs;
use crate::walk::{Candidate, Walk, name_of};
use crate::write::Written;
use crate::{Config, placements, write};

/// The files and folders that a command line names.
#[derive(Clone, Copy, Debug)]
pub struct Paths<'a> {
    pub subjects: &'a [PathBuf],
    pub context: &'a [PathBuf],
    pub old: &'a [PathBuf],
    /// The file that standard input stands for.
    pub stdin_name: Option<&'a Path>,
    /// Whether files that are named may be something else than manifests.
    pub skip_non_manifests: bool,
}

/// The files of a run, read.
#[derive(Default)]
pub struct Project {
    pub inputs: Inputs,
    /// The kinds that policies ask for by name, some of which have no `metadata`.
    apis: Vec<Api>,
    /// Each file to be checked, as it was when it was read.
    subjects: HashMap<FileId, (PathBuf, Metadata)>,
    errors: Vec<Remark>,
    notes: Vec<Remark>,
    tally: Tally,
}

impl Project {
    /// Reads on every core, and tells `progress` how many files are done, and of how many. A file
    /// that cannot be read keeps no other from being checked: see [`Self::account`].
    pub fn read(
        paths: Paths,
        config: &Config,
        catalogue: &[Linked],
        progress: impl Fn(usize, usize) + Sync,
    ) -> Self {
        let apis = catalogue.iter().flat_map(|policy| policy.declaration.judges.named());
        let mut project = Self { apis: apis.copied().collect(), ..Self::default() };
        let files = project.find(paths, config.exclude());

        progress(0, files.len());
        let done = AtomicUsize::new(0);
        let read = |(_, file): &(Role, Candidate)| {
            let read = read(file).map(|(bytes, metadata)| (project.parse(bytes), metadata));
            progress(done.fetch_add(1, Ordering::Relaxed) + 1, files.len());
            read
        };
        let results: Vec<_> = match &files[..] {
            [only] => vec![read(only)],
            _ => files.par_iter().with_max_len(1).map(read).collect(),
        };
        let placements = placements::of(&files, paths.context);
        for (((role, file), result), placement) in files.into_iter().zip(results).zip(placements) {
            match result {
                Ok((manifest, metadata)) => {
                    let non_manifests = non_manifests(role, &file, paths.skip_non_manifests);
                    project.add(role, file, manifest, metadata, non_manifests, placement);
                }
                Err(error) => project.errors.push(failure("read", &error).in_file(file.name())),
            }
        }
        for (role, given) in [(Role::Context, paths.context), (Role::Old, paths.old)] {
            if let (Some(path), false) = (given.first(), project.inputs.has_objects(role)) {
                let note = Remark::new("found no Kubernetes object to compare with");
                project.notes.push(note.in_file(name_of(path)));
            }
        }
        project
    }

    fn find(&mut self, paths: Paths, exclude: &FileGlobs) -> Vec<(Role, Candidate)> {
        let mut files = Vec::new();
        let roles = [
            (Role::Subject, paths.subjects),
            (Role::Context, paths.context),
            (Role::Old, paths.old),
        ];
        let stdin_name = paths.stdin_name;
        for (role, paths) in roles {
            let mut exclude = exclude.clone();
            let is_excluded = |path: &PathBuf| exclude.matches(path, path.is_dir());
            if role != Role::Subject && paths.iter().any(is_excluded) {
                // A dump that is excluded from checking can still be asked for as context.
                exclude = FileGlobs::default();
            } else if role == Role::Old {
                let folders = paths.iter().filter(|path| path.is_dir());
                folders.for_each(|folder| exclude.extend_to_checkout(folder));
            }
            let walk = Walk::new(paths, stdin_name.filter(|_| role == Role::Subject), &exclude);
            self.errors.extend(walk.errors);
            self.tally.excluded += if role == Role::Subject { walk.excluded } else { 0 };
            files.extend(walk.files.into_iter().map(|file| (role, file)));
        }
        files
    }

    fn parse(&self, bytes: Vec<u8>) -> Manifest {
        Manifest::read_with(bytes, &self.apis)
    }

    fn add(
        &mut self,
        role: Role,
        file: Candidate,
        mut manifest: Manifest,
        metadata: Option<Metadata>,
        non_manifests: NonManifests,
        placement: Placement,
    ) {
        if let Some(path) = &file.canonical {
            manifest.set_in_chart(is_chart_template(path));
        }
        let id = self.inputs.add_file(role, file.name(), manifest, non_manifests);
        self.inputs.place(id, placement);
        if let (Role::Subject, Some(metadata)) = (role, metadata) {
            self.subjects.insert(id, (file.path, metadata));
        }
    }

    /// Quotes the values that `outcome` finds unquoted, on disk and in the inputs. Says whether
    /// anything changed, in which case the outcome is out of date.
    pub fn fix(&mut self, outcome: &Outcome) -> bool {
        for mut fix in pitfall_check::fixes(&self.inputs, outcome) {
            self.notes.append(&mut fix.left_alone);
            let (Some(bytes), Some((path, read))) =
                (fix.bytes.take(), self.subjects.get(&fix.file))
            else {
                continue;
            };
            match write::replace(path, read, &bytes) {
                Ok(Written::LeftAlone(reason)) => {
                    let note = Remark::new(format!("the file was not fixed: {reason}"));
                    self.notes.push(note.in_file(name_of(path)));
                }
                Ok(Written::Replaced) => {
                    self.tally.fixed += fix.quoted;
                    self.inputs.replace(fix.file, self.parse(bytes));
                }
                Err(error) => self.errors.push(failure("fix", &error).in_file(name_of(path))),
            }
        }
        self.tally.fixed > 0
    }

    /// Adds to `outcome` what went wrong on disk, what was left out, and what was fixed.
    pub fn account(&self, outcome: &mut Outcome) {
        outcome.errors.extend_from_slice(&self.errors);
        outcome.notes.extend_from_slice(&self.notes);
        outcome.tally.excluded += self.tally.excluded;
        outcome.tally.fixed += self.tally.fixed;
    }

    /// How many of the findings are for [`Self::fix`] to try.
    pub fn fixable(&self, outcome: &Outcome) -> usize {
        let is_on_disk = |file| self.subjects.get(&file).is_some_and(|(_, read)| read.is_file());
        (outcome.findings.iter())
            .filter(|found| found.finding.quotable && found.file().is_some_and(is_on_disk))
            .count()
    }
}

fn read(file: &Candidate) -> io::Result<(Vec<u8>, Option<Metadata>)> {
    // One byte past the limit is enough for the reader to refuse the file.
    const LIMIT: u64 = MAX_FILE_BYTES as u64 + 1;
    let mut bytes = Vec::new();
    if file.is_stdin() {
        io::stdin().lock().take(LIMIT).read_to_end(&mut bytes)?;
        return Ok((bytes, None));
    }
    let opened = File::open(&file.path)?;
    let metadata = opened.metadata()?;
    if metadata.len() >= LIMIT {
        let limit = MAX_FILE_BYTES >> 30;
        return Err(io::Error::other(format!("it is larger than the limit of {limit} GiB")));
    }
    bytes.try_reserve_exact(metadata.len() as usize)?;
    opened.take(LIMIT).read_to_end(&mut bytes)?;
    Ok((bytes, Some(metadata)))
}

fn non_manifests(role: Role, file: &Candidate, skip_non_manifests: bool) -> NonManifests {
    let may_be_anything = !file.is_named || (role == Role::Subject && skip_non_manifests);
    if may_be_anything { NonManifests::Skip } else { NonManifests::Refuse }
}

fn is_chart_template(path: &Path) -> bool {
    let mut folders = path.ancestors().filter(|folder| folder.ends_with("templates"));
    folders.any(|templates| templates.with_file_name("Chart.yaml").is_file())
}

fn failure(verb: &str, error: &io::Error) -> Remark {
    Remark::new(format!("cannot {verb} the file: {error}"))
}
