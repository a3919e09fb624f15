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
    // The parser may notice only on the line after the action.
    let line = own[..at].rfind('\n').unwrap_or(0);
    let previous = own[..line].trim_end().rfind('\n').unwrap_or(0);
    let end = own[at..].find('\n').map_or(own.len(), |length| at + length);
    let unquoted = own[previous..end].match_indices("{{").find(|&(index, _)| {
        let before = own[..previous + index].trim_end_matches(' ');
        before.is_empty() || before.ends_with(['\n', ':', '-'])
    });
    match (helm_action(own), unquoted) {
        (Some(index), _) => Some(helm(document.start() + index)),
        (None, Some((index, _))) => Some(Flaw {
            message: "this is an unrendered template, such as Helm's; render it first, or quote \
                      the value if its braces are meant as text"
                .into(),
            ..helm(document.start() + previous + index)
        }),
        (None, None) => None,
    }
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
