//! Telling an unrendered template from broken YAML, and from a manifest that merely carries
//! template text, as alert rules do.

use pitfall_yaml::{Node, Span};

use crate::ProblemKind;
use crate::problem::Flaw;

const HELM_WORDS: [&str; 8] = [
    ".Values",
    ".Release.",
    ".Chart.",
    ".Capabilities.",
    "include \"",
    "toYaml",
    "nindent",
    "tpl ",
];

/// The template that explains why a document could not be parsed at `offset`, if one does.
pub(crate) fn behind_error(text: &str, document: Span, offset: usize) -> Option<Flaw> {
    let own = &text[document.range()];
    let at = own.floor_char_boundary(offset.saturating_sub(document.start()));
    let suspect = action_at(own, at);
    // A manifest may carry a template in a block scalar, and be broken for another reason.
    let action = match suspect {
        Some(_) => helm_action(own),
        None => structure(own).find_map(|(start, line)| Some(start + helm_action(line)?)),
    };
    match (action, suspect) {
        (Some(index), _) => Some(helm(document.start() + index)),
        (None, Some(index)) => Some(Flaw {
            message: "this is an unrendered template, such as Helm's; render it first, or quote \
                      the value if its braces are meant as text"
                .into(),
            ..helm(document.start() + index)
        }),
        (None, None) => None,
    }
}

/// The offset of the `{{` that the parser stumbled over at `at`, if it did over one.
fn action_at(text: &str, at: usize) -> Option<usize> {
    let start = text[..at].rfind('\n').map_or(0, |index| index + 1);
    let end = text[at..].find('\n').map_or(text.len(), |length| at + length);
    // The parser may notice only on the line after the action.
    let mut lines =
        structure(&text[..start]).last().into_iter().chain([(start, &text[start..end])]);
    let unquoted = lines.find_map(|(start, line)| {
        line.match_indices("{{").find_map(|(index, _)| {
            let before = line[..index].trim_end_matches(' ');
            (before.is_empty() || before.ends_with([':', '-'])).then_some(start + index)
        })
    });
    // Quotes within an action end those around it: "{{ template "name" . }}".
    let enclosing = text[start..at].rfind("{{").map(|index| start + index);
    let encloses = |&open: &usize| !text[open..at].contains("}}") && text[at..end].contains("}}");
    unquoted.or(enclosing.filter(encloses))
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
    (scalars.into_iter().filter_map(field))
        .chain(values.map(|entry| &entry.node))
        .find(|node| node.as_str().and_then(helm_action).is_some())
        .map(|node| helm(node.span.start()))
}

/// The offset of the first `{{ ... }}` that names something of Helm's.
fn helm_action(text: &str) -> Option<usize> {
    let mut parts = text.split("{{");
    let mut offset = parts.next()?.len();
    for part in parts {
        let action = part.split_once("}}").map_or("", |(action, _)| action);
        if HELM_WORDS.iter().any(|word| action.contains(word)) {
            return Some(offset);
        }
        offset += "{{".len() + part.len();
    }
    None
}

fn helm(offset: usize) -> Flaw {
    let message = "this is an unrendered Helm template; check what it renders to, with \
                   `helm template CHART | pitfall check -`";
    Flaw { kind: ProblemKind::Template, offset, message: message.into() }
}
