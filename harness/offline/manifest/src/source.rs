use std::fmt;
use std::ops::Range;
use std::sync::OnceLock;

use pitfall_sdk::Path;
use pitfall_yaml::Span;

use crate::encoding;
use crate::lines::Lines;
use crate::outline::Outline;
use crate::{Object, Problem, problem::Flaw};

/// A file's text, in which the fields of its objects can be found and quoted.
#[derive(Default)]
pub struct Source {
    text: String,
    /// The file, where it differs from the text.
    original: Option<Vec<u8>>,
    lines: OnceLock<Lines>,
}

/// Where a field is written.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Location {
    /// Counted from 1.
    pub line: usize,
    /// In characters, counted from 1.
    pub column: usize,
    /// What to underline, as bytes of [`Source::text`], always within one line: the value if it is
    /// a scalar on one line, or else its key.
    pub span: Range<usize>,
}

impl Source {
    pub(crate) fn decode(bytes: Vec<u8>) -> Result<Self, String> {
        let (text, original) = encoding::decode(bytes)?;
        Ok(Self { text, original, lines: OnceLock::new() })
    }

    /// The file as UTF-8, with its own line ends and without a byte-order mark.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The line and the column of a byte of [`Self::text`], both counted from 1.
    pub fn position(&self, offset: usize) -> (usize, usize) {
        self.lines.get_or_init(|| Lines::new(&self.text)).position(&self.text, offset)
    }

    /// Finds a field of one of this file's objects. Behind an alias, that is at the anchor, and a
    /// field that is not written is at its nearest parent.
    pub fn locate(&self, object: &Object, path: &Path) -> Location {
        let (field, _) = self.outline(object).find(path);
        let value = self.first_line(field.span);
        let whole = field.is_scalar() && !value.is_empty() && value.end == field.span.end();
        let span = match field.key_span {
            Some(key) if !whole => self.first_line(key),
            _ => value,
        };
        let (line, column) = self.position(span.start);
        Location { line, column, span }
    }

    /// Finds a line, counted from 1, within the string at `path`. Only a literal block (`|`) has
    /// its lines written as they are.
    pub fn locate_line(&self, object: &Object, path: &Path, line: usize) -> Option<Location> {
        let (field, _) = self.outline(object).find(path);
        let mut start = field.key_span?.end();
        let mut lines = self.text.get(start..field.span.end())?.split_inclusive('\n');
        let header = lines.next()?;
        if !header.trim_start_matches([':', ' ']).starts_with('|') {
            return None;
        }
        start +=
            header.len() + lines.by_ref().take(line.checked_sub(1)?).map(str::len).sum::<usize>();
        let written = lines.next().filter(|written| !written.trim().is_empty())?;
        let indent = written.len() - written.trim_start().len();
        let span = self.first_line(Span::new(start + indent, start + written.len()));
        let (line, column) = self.position(span.start);
        Some(Location { line, column, span })
    }

    /// The bytes of [`Self::text`] that spell out one of this file's objects.
    pub fn extent(&self, object: &Object) -> Range<usize> {
        object.origin.item.unwrap_or(object.origin.document).range()
    }

    pub(crate) fn bytes(&self) -> &[u8] {
        self.original.as_deref().unwrap_or(self.text.as_bytes())
    }

    pub(crate) fn outline<'o>(&self, object: &'o Object) -> &'o Outline {
        object.outline.get_or_init(|| Box::new(Outline::reread(&self.text, object)))
    }

    pub(crate) fn problem(&self, Flaw { kind, offset, message }: Flaw) -> Problem {
        let (line, column) = self.position(offset);
        Problem { kind, line, column, message }
    }

    fn first_line(&self, span: Span) -> Range<usize> {
        let text = self.text.get(span.range()).unwrap_or_default();
        let line = text.split(['\n', '\r']).next().unwrap_or_default();
        span.start()..span.start() + line.trim_end().len()
    }
}

impl fmt::Debug for Source {
    // It may hold a Secret.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Source({} bytes)", self.text.len())
    }
}
