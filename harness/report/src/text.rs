//! For people: laid out like rustc's diagnostics.

use std::cmp::Reverse;
use std::io::{self, Write};

use annotate_snippets::{
    Annotation, AnnotationKind, Group, Level as Style, Origin, Renderer, Snippet,
};
use pitfall_check::{Excerpt, Found, Outcome, Place, Remark};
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
    let diagnostics = (outcome.findings.iter().map(finding))
        .chain(outcome.notes.iter().map(|note| vec![remark(Style::NOTE, note)]))
        .chain(outcome.errors.iter().map(|error| vec![remark(Style::ERROR, error)]));
    for diagnostic in diagnostics {
        writeln!(out, "{}\n", renderer.render(&diagnostic))?;
    }
    let mut lines = summary::lines(outcome).into_iter().chain(next_steps(outcome));
    lines.try_for_each(|line| writeln!(out, "{line}"))
}

fn next_steps(outcome: &Outcome) -> impl Iterator<Item = String> {
    let fixable = outcome.tally.fixable;
    let fix = (fixable > 0)
        .then(|| format!("`pitfall check --fix` may mend {}.", summary::count(fixable, "finding")));
    let weightiest = outcome.findings.iter().min_by_key(|found| Reverse(found.finding.level));
    let explain =
        weightiest.map(|found| format!("Run `pitfall explain {}` to learn more.", found.rule()));
    fix.into_iter().chain(explain)
}

fn finding(found: &Found) -> Vec<Group<'static>> {
    let Found { finding, object, place, .. } = found;
    let style = match finding.level {
        Level::Deny => Style::ERROR,
        Level::Warn => Style::WARNING,
    };
    let title = style.clone().primary_title(inert::line(&finding.message())).id(found.rule());
    let mut groups = Vec::new();
    let mut body = Group::with_title(title);
    if let Some(Place { file, line, column, excerpt, .. }) = place {
        let origin = Origin::path(inert::line(file)).line(*line).char_column(*column);
        body = match excerpt.as_ref().map(|excerpt| snippet(excerpt, *line)) {
            None => body.element(origin),
            Some((snippet, own)) if own == *column => body.element(snippet.path(inert::line(file))),
            // Given the file, a snippet would print the column within its line, which is cut short.
            Some((snippet, _)) => {
                groups.push(body.element(origin));
                Group::with_level(style).element(snippet)
            }
        };
    }
    let chain = (finding.chain.iter())
        .map(|link| format!("{} blocks {}: {}", link.blocker, link.blocked, link.what));
    let notes = [format!("in {object}")].into_iter().chain(chain);
    groups.push(
        body.elements(notes.map(|note| Style::NOTE.message(inert::line(&note))))
            .element(Style::HELP.message(inert::line(&finding.remedy))),
    );
    groups
}

/// The excerpt with its value underlined, and the column at which that starts.
fn snippet(excerpt: &Excerpt, line: usize) -> (Snippet<'static, Annotation<'static>>, usize) {
    let Excerpt { text, value } = excerpt;
    let source = inert::line(text);
    let shifted = |offset: usize| source.floor_char_boundary(inert::line(&text[..offset]).len());
    let value = shifted(value.start)..shifted(value.end);
    let column = source[..value.start].chars().count() + 1;
    let underline = AnnotationKind::Primary.span(value);
    (Snippet::source(source).line_start(line).annotation(underline), column)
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
