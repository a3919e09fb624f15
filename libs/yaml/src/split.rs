//! kubectl cuts a stream at `---` lines before it parses anything. So do we, which also keeps a
//! syntax error from spreading to the next document.

use crate::Span;

const BOM: char = '\u{feff}';

/// The spans of the documents in a stream, without those that hold only comments or directives.
pub fn split(text: &str) -> impl Iterator<Item = Span> {
    let mut start = 0;
    memchr::memmem::find_iter(text.as_bytes(), "---")
        .filter_map(|at| separator(text, at))
        .chain([(text.len(), text.len())])
        .filter_map(move |(end, next)| {
            let document = text.get(start..end);
            start = next;
            let document = document?.trim_start_matches(BOM);
            first_content(document).map(|_| Span::new(end - document.len(), end))
        })
}

/// If the dashes at `at` separate documents: where the one ends and the next starts.
fn separator(text: &str, at: usize) -> Option<(usize, usize)> {
    // Joining files leaves their byte-order marks in the middle.
    let before = text[..at].trim_end_matches(BOM);
    if !(before.is_empty() || before.ends_with(['\n', '\r'])) {
        return None;
    }
    let after = &text[at + 3..];
    let line_length = after.find(['\n', '\r']).unwrap_or(after.len());
    let rest = after[..line_length].trim_start();
    if rest.is_empty() || rest.starts_with('#') {
        let next = after[line_length..].trim_start_matches(['\n', '\r']);
        Some((before.len(), text.len() - next.len()))
    } else {
        // kubectl refuses content on this line, but YAML allows it and its meaning is plain.
        after.starts_with([' ', '\t']).then_some((before.len(), at))
    }
}

/// The offset of the first line that is not blank, a comment, a directive or an end marker.
pub(crate) fn first_content(text: &str) -> Option<usize> {
    let mut offset = 0;
    for line in text.split_inclusive(['\n', '\r']) {
        let rest = line.strip_prefix("...").unwrap_or(line).trim_ascii_start();
        if !(rest.is_empty() || rest.starts_with('#') || line.starts_with("%YAML ")) {
            return Some(offset + line.len() - rest.len());
        }
        offset += line.len();
    }
    None
}
