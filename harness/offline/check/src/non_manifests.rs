//! What becomes of the parts of files that give no object: an error, a note, or a count.

use pitfall_manifest::{Language, Problem, ProblemKind};

use crate::inputs::File;
use crate::{Inputs, Outcome, Remark, Role};

/// What becomes of templates, encrypted files and other YAML. A broken manifest is always an error.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NonManifests {
    /// They are errors: the file was said to be a manifest.
    Refuse,
    /// They are counted and skipped.
    Skip,
}

/// Something in a file that is counted, and not checked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Unchecked {
    /// A document that is no Kubernetes object.
    OtherDocument,
    Template(Language),
    /// A file that cannot be parsed, and holds no `apiVersion`.
    BrokenFile,
    EncryptedFile,
    /// Those of an object whose other fields are checked.
    EncryptedValues,
}

enum Handling {
    Error,
    Note,
    Count(Unchecked),
}

impl Inputs {
    /// Says where each thing is that the run counts and does not check, and what it is.
    pub fn unchecked(&self) -> impl Iterator<Item = Remark> {
        let subjects = self.files.iter().filter(|file| file.role == Role::Subject);
        let counted = subjects.flat_map(remarks_on);
        counted.filter_map(|(handling, remark)| {
            matches!(handling, Handling::Count(_)).then_some(remark)
        })
    }

    /// The outcome of reading the files, before any object is judged.
    pub(crate) fn reading(&self) -> Outcome {
        let mut outcome = Outcome::default();
        for file in &self.files {
            let is_subject = file.role == Role::Subject;
            outcome.tally.files += usize::from(is_subject && !file.manifest.objects.is_empty());
            let hides_nothing = |problem: &Problem| problem.kind == ProblemKind::NotAManifest;
            if is_subject && file.manifest.problems.iter().all(hides_nothing) {
                outcome.checked_files.insert(file.name.clone());
            }
            for (handling, remark) in remarks_on(file) {
                match handling {
                    Handling::Error => outcome.errors.push(remark),
                    _ if !is_subject => {}
                    Handling::Note => outcome.notes.push(remark),
                    Handling::Count(what) => *outcome.tally.unchecked.entry(what).or_default() += 1,
                }
            }
        }
        outcome
    }
}

fn remarks_on(file: &File) -> Vec<(Handling, Remark)> {
    let File { manifest, non_manifests, .. } = file;
    let remark = |message: &str, line| Remark::new(message).in_file(&file.name).at_line(line);
    if let Some((what, message, line)) = as_a_whole(file) {
        return vec![(Handling::Count(what), remark(&message, line))];
    }
    let problems = manifest.problems.iter().map(|problem| {
        (handling(problem.kind, *non_manifests), remark(&problem.message, problem.line))
    });
    let encrypted =
        manifest.objects.iter().filter(|object| object.has_encrypted_values).map(|object| {
            let line = manifest.source.locate(object, &Default::default()).line;
            let message =
                "the values that SOPS has encrypted are not checked; the rest of the object is";
            (Handling::Count(Unchecked::EncryptedValues), remark(message, line))
        });
    problems.chain(encrypted).collect()
}

fn handling(kind: ProblemKind, non_manifests: NonManifests) -> Handling {
    match (kind, non_manifests) {
        // kubectl parses what SOPS writes, so `pitfall check *.yaml` does not fail on it.
        (ProblemKind::Unread, _) | (ProblemKind::Sops, NonManifests::Refuse) => Handling::Note,
        (ProblemKind::Invalid, _) | (_, NonManifests::Refuse) => Handling::Error,
        (ProblemKind::NotAManifest, _) => Handling::Count(Unchecked::OtherDocument),
        (ProblemKind::Template(language), _) => Handling::Count(Unchecked::Template(language)),
        (ProblemKind::Encrypted | ProblemKind::Sops, _) => {
            Handling::Count(Unchecked::EncryptedFile)
        }
    }
}

/// What a file is, and the line that shows it, if it is to be skipped in one piece: because it is
/// encrypted, or is malformed and was never a manifest.
fn as_a_whole(file: &File) -> Option<(Unchecked, String, usize)> {
    let File { manifest, .. } = file;
    if file.non_manifests == NonManifests::Refuse || !manifest.objects.is_empty() {
        return None;
    }
    let first = |is_wanted: fn(ProblemKind) -> bool| {
        manifest.problems.iter().find(|problem| is_wanted(problem.kind))
    };
    let as_it_is = |what, problem: &Problem| (what, problem.message.clone(), problem.line);
    if manifest.problems.iter().all(|problem| problem.kind == ProblemKind::Sops) {
        return Some(as_it_is(Unchecked::EncryptedFile, manifest.problems.first()?));
    }
    let malformed = first(|kind| matches!(kind, ProblemKind::Invalid | ProblemKind::Unread))?;
    if manifest.mentions_api_version() {
        return None;
    }
    let template = manifest.problems.iter().find_map(|problem| match problem.kind {
        ProblemKind::Template(language) => Some(as_it_is(Unchecked::Template(language), problem)),
        _ => None,
    });
    let text = manifest.source.text();
    // Editors and compilers keep their settings so.
    let is_commented_json = file.name.ends_with(".json")
        && (text.contains("/*")
            || text.match_indices("//").any(|(at, _)| !text[..at].ends_with(':')));
    template.or(Some(if is_commented_json {
        (Unchecked::OtherDocument, "not a Kubernetes object: it is JSON with comments".into(), 1)
    } else if malformed.kind == ProblemKind::Unread {
        (Unchecked::OtherDocument, "not a Kubernetes object: it has no apiVersion".into(), 1)
    } else {
        let message =
            format!("not a Kubernetes object, as it has no apiVersion; {}", malformed.message);
        (Unchecked::BrokenFile, message, malformed.line)
    }))
}
