//! Moves findings from rendered output to the files that a person would edit.

use std::collections::HashMap;
use std::path::Path;
use std::sync::Arc;

use pitfall_check::{FileId, Found, InputField, Outcome, Place, RelatedField, Rendering};
use pitfall_render::{Cause, Piped, Trace};

use crate::snapshot::{Added, Snapshot};
use crate::walk::Candidate;

struct Sources<'a> {
    snapshot: &'a Snapshot,
    added: &'a Added,
    by_path: HashMap<&'a Path, FileId>,
    /// Standard input, unless it stands for a file.
    piped: Option<(FileId, Piped)>,
}

pub(crate) fn to_sources(snapshot: &Snapshot, added: &Added, outcome: &mut Outcome) {
    let files = || added.files.iter().map(|(id, position)| (*id, &snapshot.files[*position]));
    let is_piped = |file: &Candidate| file.is_stdin() && file.name() == Place::STDIN;
    let piped = files().find(|(_, file)| is_piped(&file.candidate) && !outcome.findings.is_empty());
    if piped.is_none() && added.units.is_empty() {
        return;
    }
    let sources = Sources {
        snapshot,
        added,
        by_path: files()
            .filter_map(|(id, file)| Some((file.candidate.canonical.as_deref()?, id)))
            .collect(),
        piped: piped.map(|(id, file)| (id, Piped::new(Arc::clone(&file.manifest)))),
    };
    for found in &mut outcome.findings {
        for field in &mut found.related {
            sources.move_related(field);
        }
        if sources.move_rendered(found).is_none() {
            sources.move_piped(found);
        }
    }
    let is_excluded = |found: &Found| {
        let place = found.place.as_ref().filter(|_| found.rendering.is_some());
        place.is_some_and(|place| snapshot.exclude.matches(Path::new(&place.file), false))
    };
    outcome.findings.retain(|found| !is_excluded(found));
    outcome.sort();
}

impl Sources<'_> {
    fn trace(&self, input: &InputField) -> Option<Trace> {
        self.snapshot.plan.trace(*self.added.units.get(&input.file)?, input.object, &input.path)
    }

    fn trace_piped(&self, input: &InputField) -> Option<(String, Place)> {
        let (_, piped) = self.piped.as_ref().filter(|(id, _)| *id == input.file)?;
        piped.trace(input.object, &input.path)
    }

    fn move_rendered(&self, found: &mut Found) -> Option<()> {
        let plan = &self.snapshot.plan;
        let unit = &plan.units[*self.added.units.get(&found.file()?)?];
        let (input, in_output) = (found.input.take()?, found.place.take()?);
        let mut rendering = Rendering {
            unit: in_output.file.clone(),
            with: unit.variant(&plan.tree),
            shared_with: Vec::new(),
            line: in_output.excerpt,
            source: None,
        };
        found.place = Some(Place::of_file(in_output.file));
        if let Some(Trace { at, resource, cause }) = self.trace(&input) {
            rendering.source = resource.map(|(file, name)| (plan.tree.name(&file), name));
            let file = self.by_path.get(at.file.as_path()).copied();
            found.input =
                file.zip(at.field).map(|(file, (object, path))| InputField { file, object, path });
            let has_variable =
                at.place.excerpt.as_ref().is_some_and(|line| line.text.contains("${"));
            if found.finding.quotable && has_variable && unit.variables.is_some() {
                found.finding.remedy =
                    "Flux drops the quotes around a variable, so put them into its value.".into();
            }
            found.place = Some(shown_if(rendering.line.is_some(), at.place));
            found.related.extend(cause.map(|Cause { object, path, place }| RelatedField {
                object,
                path,
                note: "the value comes from here".into(),
                place: Some(shown_if(rendering.line.is_some(), place)),
                input: None,
            }));
        }
        found.rendering = Some(rendering);
        Some(())
    }

    fn move_piped(&self, found: &mut Found) -> Option<()> {
        let (unit, place) = self.trace_piped(found.input.as_ref()?)?;
        let in_output = found.place.take()?;
        found.place = Some(shown_if(in_output.excerpt.is_some(), place));
        let source = Some((in_output.file, found.object.clone()));
        found.rendering = Some(Rendering {
            unit,
            with: None,
            shared_with: Vec::new(),
            line: in_output.excerpt,
            source,
        });
        Some(())
    }

    fn move_related(&self, field: &mut RelatedField) -> Option<()> {
        let (input, in_output) = (field.input.as_ref()?, field.place.as_ref()?);
        let traced = match self.added.units.contains_key(&input.file) {
            true => self
                .trace(input)
                .map_or_else(|| Place::of_file(in_output.file.clone()), |own| own.at.place),
            false => self.trace_piped(input)?.1,
        };
        field.place = Some(shown_if(in_output.excerpt.is_some(), traced));
        Some(())
    }
}

/// A line that went into a Secret is as secret as the line that came of it.
fn shown_if(is_shown: bool, place: Place) -> Place {
    Place { excerpt: place.excerpt.filter(|_| is_shown), ..place }
}
