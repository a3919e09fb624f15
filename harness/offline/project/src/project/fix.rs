//! Writes the fixes of a run, and brings its inputs up to date.

use std::collections::HashSet;
use std::path::PathBuf;
use std::sync::Arc;

use pitfall_check::{FileId, Outcome, Remark};
use pitfall_manifest::Manifest;

use super::Project;
use crate::files::{ReadFile, failure};
use crate::write::{self, Written};

impl Project {
    /// Quotes the values that `outcome` finds unquoted, on disk and in the inputs. Says whether
    /// anything changed, in which case the outcome is out of date.
    pub fn fix(&mut self, outcome: &Outcome) -> bool {
        let mut changed = HashSet::new();
        for mut fix in pitfall_check::fixes(&self.inputs, outcome) {
            self.notes.append(&mut fix.left_alone);
            let (Some(bytes), Some(ReadFile { candidate, metadata: Some(read), manifest })) =
                (fix.bytes, self.added.files.get(&fix.file).map(|&at| &self.snapshot.files[at]))
            else {
                continue;
            };
            match write::replace(&candidate.path, read, &bytes) {
                Ok(Written::LeftAlone(reason)) => {
                    let note = Remark::new(format!("the file was not fixed: {reason}"));
                    self.notes.push(note.in_file(candidate.name()));
                }
                Ok(Written::Replaced) => {
                    self.tally.fixed += fix.quoted;
                    let (tree, path) =
                        (&self.snapshot.plan.tree, candidate.canonical.clone().unwrap_or_default());
                    let fixed = Arc::new(Manifest::read_with(bytes, &self.reader.apis));
                    tree.remember(&path, Arc::clone(&fixed));
                    let is_patch = manifest.objects.is_empty();
                    self.inputs
                        .replace(fix.file, if is_patch { tree.documents(&path) } else { fixed });
                    changed.insert(path);
                }
                Err(error) => self.errors.push(failure("fix", &error).in_file(candidate.name())),
            }
        }
        self.render_again(&changed);
        self.tally.fixed > 0
    }

    fn render_again(&mut self, changed: &HashSet<PathBuf>) {
        let plan = &mut self.snapshot.plan;
        let is_changed = |(_, position): &(&FileId, &usize)| {
            plan.units[**position].inputs().into_iter().any(|file| changed.contains(file))
        };
        let (ids, positions): (Vec<FileId>, Vec<usize>) =
            self.added.units.iter().filter(is_changed).unzip();
        plan.render(&positions, &self.reader.renderer, &|_, _| {});
        for (id, position) in ids.into_iter().zip(positions) {
            let output = plan.units[position].output();
            self.inputs.replace(
                id,
                output
                    .map_or_else(|| Arc::new(Manifest::read("")), |own| Arc::clone(&own.manifest)),
            );
        }
    }

    /// How many of the findings are for [`Self::fix`] to try.
    pub fn fixable(&self, outcome: &Outcome) -> usize {
        let is_on_disk = |file| {
            let read = self
                .added
                .files
                .get(&file)
                .and_then(|&at| self.snapshot.files[at].metadata.as_ref());
            read.is_some_and(|read| read.is_file())
        };
        (outcome.findings.iter())
            .filter(|found| found.finding.quotable && found.file().is_some_and(is_on_disk))
            .count()
    }
}
