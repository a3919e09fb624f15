//! Where a finding is written, and how much of that line may be shown.

use std::ops::Range;

use pitfall_sdk::Path;
use pitfall_sdk::text::printable;

use crate::entry::Written;
use crate::secret::holds_secret;
use crate::{Excerpt, Place};

/// How many bytes of a long line are shown before the value, of the value, and after it.
const REACH: usize = 120;

/// Finds the fields of one object.
pub(crate) struct Locator<'a> {
    written: Written<'a>,
    holds_secret: bool,
}

impl<'a> Locator<'a> {
    pub fn new(written: Written<'a>) -> Self {
        Self { written, holds_secret: holds_secret(written.object) }
    }

    pub fn place(&self, path: &Path) -> Place {
        let Written { file, object, .. } = self.written;
        let source = &file.manifest.source;
        let location = source.locate(object, path);
        let (text, span) = (source.text(), location.span);
        Place {
            file: file.name.clone(),
            line: location.line,
            column: location.column,
            end_column: source.position(span.end).1,
            excerpt: excerpt(text, span, source.extent(object)).filter(|_| !self.holds_secret),
        }
    }
}

/// The line around `value`, and nothing from outside `object`: its neighbour may be a Secret.
fn excerpt(text: &str, value: Range<usize>, object: Range<usize>) -> Option<Excerpt> {
    const LINE_ENDS: [char; 2] = ['\n', '\r'];
    let indent = text.as_bytes().get(..object.start)?.iter().rev().take(REACH);
    let indent = indent.take_while(|byte| matches!(byte, b' ' | b'-')).count();
    let before = text.get(object.start - indent..value.start)?;
    let after = text.get(value.end..object.end)?;
    let value = text.get(value)?;

    let near = &before[before.ceil_char_boundary(before.len().saturating_sub(REACH))..];
    let mut line = match near.rsplit_once(LINE_ENDS) {
        Some((_, start)) => printable(start),
        None if near.len() < before.len() => format!("...{}", printable(near)),
        None => printable(near),
    };
    let start = line.len();
    line += &printable(&pitfall_sdk::text::shorten(value, REACH));
    let end = line.len();
    if value.len() <= REACH {
        let near = &after[..after.floor_char_boundary(REACH)];
        line += &match near.split_once(LINE_ENDS) {
            Some((rest, _)) => printable(rest.trim_end()),
            None if near.len() < after.len() => format!("{}...", printable(near)),
            None => printable(near),
        };
    }
    Some(Excerpt { text: line, value: start..end })
}
