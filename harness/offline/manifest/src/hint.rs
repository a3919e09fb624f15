//! Damage from copying and merging, for which the parser's own complaint points elsewhere.

use pitfall_yaml::{Node, Span, Value};

use crate::ProblemKind;
use crate::problem::Flaw;

/// What is said of a file with a NUL character in it.
pub const NOT_TEXT: &str = "the file holds a NUL character, so it is binary, compressed, or in an \
    encoding that kubectl cannot read, such as UTF-16 without a byte-order mark; save it as UTF-8";

const NO_BREAK_SPACE: char = '\u{a0}';

/// The first such line in a document that gave no object, or else the flaw itself.
pub(crate) fn sharpen(flaw: Flaw, text: &str, document: Span) -> Flaw {
    let own = &text[document.range()];
    let mut offset = document.start();
    for line in own.split_inclusive('\n') {
        match (damage(line), flaw.kind) {
            (Some(message), ProblemKind::NotAManifest) if !is_meant_as_object(own) => {
                return Flaw { offset, message: format!("{}; {message}", flaw.message), ..flaw };
            }
            (Some(message), ProblemKind::Invalid | ProblemKind::NotAManifest) => {
                return Flaw::invalid(offset, message);
            }
            _ => offset += line.len(),
        }
    }
    flaw
}

/// Where a second object starts with no `---` before it, and so overwrites the keys of the first.
pub(crate) fn missing_separator(text: &str, root: &Node) -> Option<usize> {
    let last = root.entry("apiVersion")?.key_span.start();
    let before = text.get(root.span.start()..last)?;
    (before.ends_with('\n') && has_top_level_key(before, "apiVersion:")).then_some(last)
}

/// For a document that ends early: the slip in its first line that cut off an object's keys.
pub(crate) fn first_line_broken(text: &str, document: Span, root: &Node) -> Option<Flaw> {
    let own = &text[document.range()];
    let has_keys = ["kind:", "metadata:"].iter().all(|key| has_top_level_key(own, key));
    let message = match root.value {
        _ if !has_keys || root.get("kind").is_some() => return None,
        Value::String(_) => "invalid YAML: a key has no colon and space after it",
        _ if root.get("apiVersion").is_some() => {
            "this line is indented more than the object's other keys, which kubectl then ignores"
        }
        _ => return None,
    };
    Some(sharpen(Flaw::invalid(root.span.start(), message), text, document))
}

fn is_meant_as_object(document: &str) -> bool {
    ["apiVersion:", "kind:", "metadata:"].iter().all(|key| has_top_level_key(document, key))
}

fn has_top_level_key(text: &str, key: &str) -> bool {
    text.lines().any(|line| line.starts_with(key))
}

fn damage(line: &str) -> Option<&'static str> {
    let after_key = line.split_once(':').map_or("", |(_, rest)| rest);
    if line.starts_with("```") {
        Some("this line is a Markdown code fence; remove it")
    } else if line.starts_with("<<<<<<< ") {
        Some("this line starts an unresolved merge conflict")
    } else if line.contains(['\x1a', '\x1b']) {
        Some("this line has a control character, such as a terminal's colour code; remove it")
    } else if line.trim_start_matches(' ').starts_with(NO_BREAK_SPACE)
        || after_key.starts_with(NO_BREAK_SPACE)
    {
        Some("this line has a no-break space, as web pages do; replace it with a plain space")
    } else {
        None
    }
}
