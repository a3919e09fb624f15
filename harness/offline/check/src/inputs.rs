//! What a run is given.

use pitfall_manifest::{Manifest, ProblemKind};
use pitfall_sdk::view::{self, OrEmpty, Text, Unreadable};
use serde::Deserialize;

use crate::entry::{Entry, Written};
use crate::{ObjectName, Outcome, Remark};

/// What an object is given for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// It is checked, and look-ups see it.
    Subject,
    /// Look-ups see it, unless a subject is a newer version of it.
    Context,
    /// The subject with its identity is checked as an update of it.
    Old,
}

/// What becomes of a file's documents that are no objects.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strays {
    /// They are errors: the file was said to be a manifest.
    Refuse,
    /// They are counted and skipped. A template is still an error, as it hides objects.
    Skip,
    /// They are counted and skipped, and a template is skipped with a note.
    SkipTemplatesToo,
}

/// The objects of one run. The order in which they are added does not show in the outcome.
#[derive(Default)]
pub struct Inputs {
    pub(crate) files: Vec<File>,
    stored: Vec<Stored>,
    pub(crate) is_complete: bool,
    pub(crate) unavailable: Vec<Unlisted>,
}

/// One of the files of some [`Inputs`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct FileId(pub(crate) usize);

pub(crate) struct File {
    pub role: Role,
    pub name: String,
    pub manifest: Manifest,
    strays: Strays,
}

struct Stored {
    role: Role,
    header: Header,
    json: String,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Header {
    api_version: String,
    kind: String,
    metadata: OrEmpty<Names>,
}

#[derive(Default, Deserialize)]
struct Names {
    namespace: Text,
    name: Text,
}

/// A kind that a cluster would not list.
pub(crate) struct Unlisted {
    pub group: String,
    pub kind: String,
    pub reason: String,
}

impl Inputs {
    /// Adds a file's objects. `name` is what findings will call the file, and need not be unique.
    pub fn add_file(
        &mut self,
        role: Role,
        name: impl Into<String>,
        manifest: Manifest,
        strays: Strays,
    ) -> FileId {
        self.files.push(File { role, name: name.into(), manifest, strays });
        FileId(self.files.len() - 1)
    }

    /// Adds an object that came out of a cluster, as JSON with its `apiVersion` and `kind`.
    pub fn add_stored(&mut self, role: Role, json: String) -> Result<(), Unreadable> {
        self.stored.push(Stored { role, header: view::read(&json)?, json });
        Ok(())
    }

    /// Declares that an object which was not added does not exist, as holds for a cluster.
    pub fn mark_complete(&mut self) {
        self.is_complete = true;
    }

    /// Declares that a kind could not be listed, so that checks which need it are skipped.
    pub fn mark_unavailable(
        &mut self,
        group: impl Into<String>,
        kind: impl Into<String>,
        reason: impl Into<String>,
    ) {
        let (group, kind, reason) = (group.into(), kind.into(), reason.into());
        self.unavailable.push(Unlisted { group, kind, reason });
    }

    /// Takes a fixed file in place of the one that was read.
    pub fn replace(&mut self, file: FileId, manifest: Manifest) {
        self.files[file.0].manifest = manifest;
    }

    pub fn has_objects(&self, role: Role) -> bool {
        self.entries().any(|entry| entry.role == role)
    }

    /// The objects to be checked.
    pub fn subjects(&self) -> impl Iterator<Item = ObjectName> {
        self.entries().filter(|entry| entry.role == Role::Subject).map(|entry| entry.object_name())
    }

    /// Says of each document that is skipped where it is, and why it is no object.
    pub fn strays(&self) -> impl Iterator<Item = Remark> {
        let skipping = |file: &&File| file.role == Role::Subject && file.strays != Strays::Refuse;
        self.files.iter().filter(skipping).flat_map(|file| {
            (file.manifest.problems.iter())
                .filter(|problem| problem.kind == ProblemKind::NotAManifest)
                .map(|problem| {
                    Remark::new(&problem.message).in_file(&file.name).at_line(problem.line)
                })
        })
    }

    pub(crate) fn entries(&self) -> impl Iterator<Item = Entry<'_>> {
        let written = self.files.iter().enumerate().flat_map(|(file_index, file)| {
            file.manifest.objects.iter().enumerate().map(move |(index, object)| Entry {
                role: file.role,
                api_version: &object.api_version,
                kind: &object.kind,
                namespace: &object.namespace,
                name: &object.name,
                json: &object.json,
                written: Some(Written { file, object, indices: (FileId(file_index), index) }),
            })
        });
        let stored = self.stored.iter().map(|Stored { role, header, json }| Entry {
            role: *role,
            api_version: &header.api_version,
            kind: &header.kind,
            namespace: &header.metadata.namespace,
            name: &header.metadata.name,
            json,
            written: None,
        });
        written.chain(stored)
    }

    /// The outcome of reading the files, before any object is judged.
    pub(crate) fn reading(&self) -> Outcome {
        let mut outcome = Outcome::default();
        for File { role, name, manifest, strays } in &self.files {
            let is_subject = *role == Role::Subject;
            outcome.tally.files += usize::from(is_subject && !manifest.objects.is_empty());
            for problem in &manifest.problems {
                let remark = || Remark::new(&problem.message).in_file(name).at_line(problem.line);
                match (problem.kind, strays) {
                    (ProblemKind::Unread, _)
                    | (ProblemKind::Template, Strays::SkipTemplatesToo) => {
                        outcome.notes.extend(is_subject.then(remark));
                    }
                    (ProblemKind::NotAManifest, Strays::Skip | Strays::SkipTemplatesToo) => {
                        outcome.tally.non_manifests += usize::from(is_subject);
                    }
                    (ProblemKind::Template, Strays::Skip) => {
                        let mut error = remark();
                        error.message += "; to skip it here, pass --skip-non-manifests, or list \
                                          its folder under `exclude` in pitfall.toml";
                        outcome.errors.push(error);
                    }
                    _ => outcome.errors.push(remark()),
                }
            }
        }
        outcome
    }
}
