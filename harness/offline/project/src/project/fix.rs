//! Writes the fixes of a run, and brings its inputs up to date.

use std::collections::HashSet;
use std::fs::Metadata;
use std::path::PathBuf;
use std::sync::Arc;

use pitfall_check::{FileId, Outcome, Remark};
use pitfall_manifest::Manifest;

use super::Project;
use crate::files::{ReadFile, failure, has_actions, is_chart_template};
use crate::write::{self, Written};

impl Project {
    /// Quotes the values that `outcome` finds unquoted, on disk and in the inputs. Says whether
    /// anything changed, in which case the outcome is out of date.
    pub fn fix(&mut self, outcome: &Outcome) -> bool {
        let mut changed = HashSet::new();
        for mut fix in pitfall_check::fixes(&self.inputs, outcome) {
            self.notes.append(&mut fix.left_alone);
            let (Some(bytes), Some((file, read))) = (fix.bytes, self.editable(fix.file)) else {
                continue;
            };
            let (name, is_patch) = (file.candidate.name(), file.manifest.objects.is_empty());
            let path = file.candidate.canonical.clone().unwrap_or_default();
            match write::replace(&file.candidate.path, read, &bytes) {
                Ok(Written::LeftAlone(reason)) => {
                    let note = Remark::new(format!("the file was not fixed: {reason}"));
                    self.notes.push(note.in_file(name));
                }
                Ok(Written::Replaced) => {
                    self.tally.fixed += fix.quoted;
                    let tree = &self.snapshot.plan.tree;
                    let fixed = Arc::new(Manifest::read_with(bytes, &self.reader.apis));
                    tree.remember(&path, Arc::clone(&fixed));
                    self.inputs
                        .replace(fix.file, if is_patch { tree.documents(&path) } else { fixed });
                    changed.insert(path);
                }
                Err(error) => self.errors.push(failure("fix", &error).in_file(name)),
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
        let quotable = outcome.findings.iter().filter(|found| found.finding.quotable);
        let inputs = quotable.filter_map(|found| found.input.as_ref());
        let inputs = inputs
            .filter(|input| self.editable(input.file).is_some_and(|(_, read)| read.is_file()));
        // Several units may have one field.
        inputs.map(|input| (input.file, input.object, &input.path)).collect::<HashSet<_>>().len()
    }

    /// A file on disk, with its state when it was read. A chart's template is never edited, unless
    /// it is plain YAML and was named.
    fn editable(&self, id: FileId) -> Option<(&ReadFile, &Metadata)> {
        let file = &self.snapshot.files[*self.added.files.get(&id)?];
        let is_template = file.candidate.canonical.as_deref().is_some_and(is_chart_template)
            && (has_actions(&file.manifest) || !file.candidate.is_named);
        Some((file, file.metadata.as_ref()?)).filter(|_| !is_template)
    }
}
