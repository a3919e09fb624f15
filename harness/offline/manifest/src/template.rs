//! Telling an unrendered template from broken YAML, and from a manifest that merely carries
//! template text, as alert rules do.

use pitfall_yaml::{Node, Span};

use crate::language::{self, Language};
use crate::problem::Flaw;

/// Functions with which a Go template writes YAML. Text that a manifest carries has no use for them.
const YAML_FUNCTIONS: [&str; 3] = ["toYaml", "nindent", "tpl "];

/// What Prometheus and Argo Workflows fill in once the object is in a cluster.
const RUN_TIME_NAMES: [&str; 8] = [
    "$labels.",
    "$value ",
    "$value}",
    "$externalLabels",
    "inputs.",
    "steps.",
    "tasks.",
    "workflow.",
];

/// The template that explains why a document could not be parsed at `offset`, if one does.
pub(crate) fn behind_error(text: &str, document: Span, offset: usize) -> Option<Flaw> {
    let own = &text[document.range()];
    let at = own.floor_char_boundary(offset.saturating_sub(document.start()));
    // A manifest may carry a template in a block scalar, and be broken for another reason.
    let action = structure(own).find_map(|(start, line)| Some(start + manifest_action(line)?));
    let index = action.or_else(|| markup_at(own, at).filter(|&at| !lacks_quotes(&own[at..])))?;
    Some(Flaw::template(document.start() + index, Language::of(own)))
}

/// Whether `text` starts with braces that are the object's own, or that never close.
fn lacks_quotes(text: &str) -> bool {
    let Some(inner) = text.strip_prefix("{{") else { return false };
    let action = inner.trim_start_matches([' ', '-']);
    !inner.contains("}}") || RUN_TIME_NAMES.iter().any(|name| action.starts_with(name))
}

/// The template that explains why a document seemed to end at `offset`, if one does.
pub(crate) fn at_early_end(text: &str, document: Span, offset: usize) -> Option<Flaw> {
    opens_markup(text.get(offset..)?)
        .then(|| Flaw::template(offset, Language::of(&text[document.range()])))
}

/// The offset of the markup that the parser stumbled over at `at`, if it did over some.
fn markup_at(text: &str, at: usize) -> Option<usize> {
    let start = text[..at].rfind('\n').map_or(0, |index| index + 1);
    let end = text[at..].find('\n').map_or(text.len(), |length| at + length);
    let line = &text[start..end];
    // The parser may notice only on the line after the markup.
    let mut lines = structure(&text[..start]).last().into_iter().chain([(start, line)]);
    let unparsable = lines.find_map(|(start, line)| Some(start + unparsable_markup(line)?));
    unparsable.or_else(|| Some(start + lone_markup(line).or(enclosing_markup(line, at - start))?))
}

/// Where a line has markup that YAML never holds there.
fn unparsable_markup(line: &str) -> Option<usize> {
    let (mut in_flow, mut quote) = (false, None);
    // The last character that was no space.
    let mut last = None;
    for (index, c) in line.char_indices() {
        let starts_value = matches!(last, None | Some(':' | '-'))
            || (in_flow && matches!(last, Some('[' | '{' | ',')));
        match c {
            _ if quote.is_some() => quote = quote.filter(|&quote| quote != c),
            '"' | '\'' if starts_value => quote = Some(c),
            '#' if line[..index].ends_with(' ') => return None,
            _ if starts_value && opens_markup(&line[index..]) => return Some(index),
            '$' if in_flow && line[index..].starts_with("${") => return Some(index),
            // Alone on an indented line, a bracket may be a script's.
            '[' | '{' if starts_value && (last.is_some() || index == 0) => in_flow = true,
            ' ' | '\t' => continue,
            _ => {}
        }
        last = Some(c);
    }
    None
}

/// A variable or a statement with a line to itself. That is valid where it continues a value.
fn lone_markup(line: &str) -> Option<usize> {
    let content = line.trim_ascii();
    let is_lone = [("${", "}"), ("$(", ")"), ("<%", "%>"), ("<#", ">")]
        .iter()
        .any(|(open, close)| content.starts_with(open) && content.ends_with(close));
    is_lone.then(|| line.len() - line.trim_ascii_start().len())
}

/// A quote or a colon within markup ends the value around it: "{{ template "name" . }}".
fn enclosing_markup(line: &str, at: usize) -> Option<usize> {
    let (before, after) = line.split_at(at);
    [("{{", "}}"), ("{%", "%}"), ("<%", "%>"), ("${", "}")].iter().find_map(|(open, close)| {
        let index = before.rfind(open)?;
        (!before[index..].contains(close) && after.contains(close)).then_some(index)
    })
}

fn opens_markup(text: &str) -> bool {
    let after_name = |open: &str, close: char| {
        let inner = text.strip_prefix(open)?;
        let rest =
            inner.trim_start_matches(|c: char| c.is_ascii_alphanumeric() || "_.".contains(c));
        rest.strip_prefix(close).filter(|_| rest.len() < inner.len())
    };
    ["{{", "{%", "{#", "%{"].iter().any(|open| text.starts_with(open))
        || after_name("@", '@').or(after_name("%", '%')).or(after_name("%%", '%')).is_some()
        // Alone, `{NAME}` is a mapping.
        || after_name("{", '}').is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_graphic()))
}

/// The lines that are neither comments nor the text of a block scalar, each with its offset.
fn structure(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let (mut next, mut scalar_owner) = (0, None);
    text.split_inclusive('\n').filter_map(move |line| {
        let start = next;
        next += line.len();
        let content = line.trim_ascii();
        let indent = line.len() - line.trim_ascii_start().len();
        let in_scalar = scalar_owner.is_some_and(|owner| indent > owner);
        if content.is_empty() || content.starts_with('#') || in_scalar {
            return None;
        }
        let header = content.trim_end_matches(|c: char| matches!(c, '+' | '-' | '1'..='9'));
        scalar_owner = (header.ends_with(" |") || header.ends_with(" >")).then_some(indent);
        Some((start, line))
    })
}

/// A template that parses because its actions are quoted, seen where no real object has braces.
pub(crate) fn within(object: &Node) -> Option<Flaw> {
    let field = |path: &[&str]| path.iter().try_fold(object, |node, key| node.get(key));
    let scalars: [&[&str]; 3] =
        [&["apiVersion"], &["metadata", "name"], &["metadata", "namespace"]];
    let labels: [&[&str]; 3] =
        [&["metadata", "labels"], &["spec", "selector"], &["spec", "selector", "matchLabels"]];
    let values = labels.into_iter().filter_map(field).flat_map(Node::entries);
    (scalars.into_iter().filter_map(field)).chain(values.map(|entry| &entry.node)).find_map(
        |node| {
            let text = node.as_str()?;
            manifest_action(text).map(|_| Flaw::template(node.span.start(), Language::of(text)))
        },
    )
}

/// The offset of the first `{{ ... }}` that is written to render a manifest, and no alert's text.
fn manifest_action(text: &str) -> Option<usize> {
    let mut parts = text.split("{{");
    let mut offset = parts.next()?.len();
    for part in parts {
        let action = part.split_once("}}").map_or("", |(action, _)| action);
        if language::names_helm_object(action)
            || YAML_FUNCTIONS.iter().any(|name| action.contains(name))
        {
            return Some(offset);
        }
        offset += "{{".len() + part.len();
    }
    None
}
