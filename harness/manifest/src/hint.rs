//! Damage from copying and merging, for which the parser's own complaint points elsewhere.

use pitfall_yaml::Span;

use crate::ProblemKind;
use crate::problem::Flaw;

const NO_BREAK_SPACE: char = '\u{a0}';

/// The first such line in a document that gave no object, or else the flaw itself.
pub(crate) fn sharpen(flaw: Flaw, text: &str, document: Span) -> Flaw {
    let mut offset = document.start();
    for line in text[document.range()].split_inclusive('\n') {
        match (damage(line), flaw.kind) {
            (Some(message), ProblemKind::Invalid) => return Flaw::invalid(offset, message),
            (Some(message), ProblemKind::NotAManifest) => {
                return Flaw { offset, message: format!("{}; {message}", flaw.message), ..flaw };
            }
            _ => offset += line.len(),
        }
    }
    flaw
}

fn damage(line: &str) -> Option<&'static str> {
    let after_key = line.split_once(':').map_or("", |(_, rest)| rest);
    if line.starts_with("```") {
        Some("this line is a Markdown code fence; remove it")
    } else if line.starts_with("<<<<<<< ") {
        Some("this line starts an unresolved merge conflict")
    } else if line.trim_start_matches(' ').starts_with(NO_BREAK_SPACE)
        || after_key.starts_with(NO_BREAK_SPACE)
    {
        Some("this line has a no-break space, as web pages do; replace it with a plain space")
    } else {
        None
    }
}
