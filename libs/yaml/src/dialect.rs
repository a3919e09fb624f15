//! Spellings that Go's library accepts and YAML 1.2, which our parser follows, does not.
//!
//! Where the parser stops at one, it is respelled in a copy of the text. The copy keeps its
//! length, so positions still hold for the original.

use std::ops::Range;

/// Stands in for a lone `-` in a flow collection, as in `[apply, -f, -]`.
const DASH: &str = "_";

/// The edit that gets the parser past the token at `at`, if that is one of Go's.
pub(crate) fn respell(text: &str, at: usize) -> Option<(Range<usize>, String)> {
    let (before, rest) = text.split_at_checked(at)?;
    let blank = |range: Range<usize>| Some((range.clone(), " ".repeat(range.len())));
    match rest.as_bytes() {
        [b'-', b',' | b']' | b'}', ..] => Some((at..at + 1, DASH.into())),
        // A comment with no space before it: `"a"# why`.
        [b'#', ..] if before.ends_with(|c: char| c.is_ascii_graphic()) => {
            blank(at..at + rest.find(['\n', '\r']).unwrap_or(rest.len()))
        }
        // A block scalar's header on a line of its own, and no deeper than its key.
        [b'|' | b'>', ..] => {
            let key = before.trim_ascii_end();
            let own_line = before[key.len()..].contains('\n');
            let in_comment = key.rsplit('\n').next()?.contains('#');
            blank(key.len()..at).filter(|_| key.ends_with(':') && own_line && !in_comment)
        }
        [b'"', ..] => without_escaped_apostrophes(rest).map(|new| (at..at + new.len(), new)),
        _ => None,
    }
}

/// The double-quoted scalar that starts `text`, with `'` for each `\'` and spaces to make up.
fn without_escaped_apostrophes(text: &str) -> Option<String> {
    let mut scalar = String::from('"');
    let mut dropped = 0;
    let mut chars = text.chars().skip(1);
    loop {
        match chars.next()? {
            '"' => return (dropped > 0).then(|| scalar + "\"" + &" ".repeat(dropped)),
            '\\' => match chars.next()? {
                '\'' => {
                    scalar.push('\'');
                    dropped += 1;
                }
                escaped => scalar.extend(['\\', escaped]),
            },
            other => scalar.push(other),
        }
    }
}

/// Whether a scalar that was read as `value` and written as `spelling` is a respelled dash.
pub(crate) fn is_dash(value: &str, spelling: &str) -> bool {
    value == DASH && spelling == "-"
}
