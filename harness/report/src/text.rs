//! For people: laid out like rustc's diagnostics.

use std::io::{self, Write};

use annotate_snippets::{AnnotationKind, Group, Level as Style, Origin, Renderer, Snippet};
use pitfall_check::{Excerpt, Found, Outcome, Remark};
use pitfall_sdk::Level;

use crate::{inert, summary};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colour {
    On,
    Off,
}

pub fn text(out: &mut dyn Write, outcome: &Outcome, colour: Colour) -> io::Result<()> {
    let renderer = match colour {
        Colour::On => Renderer::styled(),
        Colour::Off => Renderer::plain(),
    };
    // Errors come last, where a long report cannot scroll them out of sight.
    let groups = (outcome.findings.iter().map(finding))
        .chain(outcome.notes.iter().map(|note| remark(Style::NOTE, note)))
        .chain(outcome.errors.iter().map(|error| remark(Style::ERROR, error)));
    for group in groups {
        writeln!(out, "{}\n", renderer.render(&[group]))?;
    }
    summary::lines(outcome).iter().try_for_each(|line| writeln!(out, "{line}"))
}

fn finding(found: &Found) -> Group<'static> {
    let Found { finding, object, place, .. } = found;
    let style = match finding.level {
        Level::Deny => Style::ERROR,
        Level::Warn => Style::WARNING,
    };
    let title = style.primary_title(inert::line(&finding.message())).id(found.rule());
    let mut group = Group::with_title(title);
    if let Some(place) = place {
        let origin = Origin::path(inert::line(&place.file));
        group = group.element(origin.line(place.line).char_column(place.column));
        group = group.elements(place.excerpt.as_ref().map(|excerpt| snippet(excerpt, place.line)));
    }
    let chain = (finding.chain.iter())
        .map(|link| format!("{} blocks {}: {}", link.blocker, link.blocked, link.what));
    let notes = [format!("in {object}")].into_iter().chain(chain);
    group
        .elements(notes.map(|note| Style::NOTE.message(inert::line(&note))))
        .element(Style::HELP.message(inert::line(&finding.remedy)))
}

fn snippet(
    Excerpt { text, value }: &Excerpt,
    line: usize,
) -> Snippet<'static, annotate_snippets::Annotation<'static>> {
    let shifted = |offset: usize| inert::line(&text[..offset]).len();
    let source = inert::line(text);
    let [start, end] = [value.start, value.end].map(|at| source.floor_char_boundary(shifted(at)));
    Snippet::source(source).line_start(line).annotation(AnnotationKind::Primary.span(start..end))
}

fn remark(style: Style<'static>, remark: &Remark) -> Group<'static> {
    let title = style.primary_title(inert::line(&remark.message));
    Group::with_title(title).elements(origin(remark).map(|place| Origin::path(inert::line(&place))))
}

/// `file:line`, as far as the remark has them.
pub(crate) fn origin(remark: &Remark) -> Option<String> {
    let file = remark.file.as_ref()?;
    Some(remark.line.map_or_else(|| file.clone(), |line| format!("{file}:{line}")))
}
