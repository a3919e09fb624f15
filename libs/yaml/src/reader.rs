//! Reads the documents of a text, within limits.

use std::borrow::Cow;

use crate::builder::Builder;
use crate::{Cause, Fault, Node, Span, dialect};

/// How deep collections may nest, counting what aliases bring in.
pub const MAX_DEPTH: usize = 128;
/// How many keys and values one object may spell out. The API server takes 3 MiB at most.
pub const MAX_VALUES: usize = 2_000_000;
/// What aliases may add to any input, on top of twice its size.
const ALLOWANCE: usize = 16 << 20;

/// Reads the documents of one text. They share its limits.
pub struct Reader<'a> {
    text: &'a str,
    allowance: Allowance,
}

/// What a [`Reader`] may still spend.
#[derive(Clone, Copy, Debug)]
pub struct Allowance {
    /// The bytes that aliases may add.
    pub aliases: usize,
    /// The bytes that may be parsed again, after one of Go's spellings.
    pub retries: usize,
    /// The keys and values that may be read, in all documents together.
    pub values: usize,
}

pub struct Document<'a> {
    pub root: Node<'a>,
    /// Where text follows the document's end with no `---` between. kubectl drops it unread.
    pub ignored: Option<usize>,
}

/// One of the top-level `items` of a document.
pub struct Item<'a> {
    pub index: usize,
    pub node: Node<'a>,
    /// Whether its text reads the same alone, because there was no anchor so far.
    pub standalone: bool,
}

/// Takes the items of a List as they are read.
pub type Sink<'s, 'a> = &'s mut dyn FnMut(Item<'a>);

impl<'a> Reader<'a> {
    pub fn new(text: &'a str) -> Self {
        let bytes = text.len().saturating_mul(2).saturating_add(ALLOWANCE);
        Self::within(text, Allowance { aliases: bytes, retries: bytes, values: usize::MAX })
    }

    pub fn within(text: &'a str, allowance: Allowance) -> Self {
        Self { text, allowance }
    }

    pub fn allowance(&self) -> Allowance {
        self.allowance
    }

    /// Reads the document in a span that [`split`](crate::split) gave.
    pub fn document(&mut self, span: Span) -> Result<Document<'a>, Fault> {
        self.read(span, true, None)
    }

    /// Like [`Self::document`], but never holds a long list: the top-level `items` go to `sink`
    /// one by one and are missing from the result, as are those of a top-level sequence.
    pub fn stream(&mut self, span: Span, sink: Sink<'_, 'a>) -> Result<Document<'a>, Fault> {
        self.read(span, true, Some(sink))
    }

    /// Reads the first document alone, as Go programs read a configuration file.
    pub fn configuration(&mut self) -> Result<Node<'a>, Fault> {
        let bom = self.text.len() - self.text.trim_start_matches('\u{feff}').len();
        Ok(self.read(Span::new(bom, self.text.len()), false, None)?.root)
    }

    /// kubectl ends the last line before parsing, which shows in a final block scalar.
    fn read(
        &mut self,
        span: Span,
        end_last_line: bool,
        mut sink: Option<Sink<'_, 'a>>,
    ) -> Result<Document<'a>, Fault> {
        let written = self.text.get(span.range()).unwrap_or_default();
        let streams = sink.is_some();
        let mut text = Cow::Borrowed(written);
        let mut sent = 0;
        loop {
            // An earlier attempt may have sent some items already.
            let mut seen = 0;
            let mut send_new = |item| {
                seen += 1;
                if let (Some(sink), true) = (&mut sink, seen > sent) {
                    sink(item);
                }
            };
            let send_new = streams.then_some(&mut send_new as Sink);
            let (base, allowance) = (span.start(), &mut self.allowance);
            let read = match &text {
                Cow::Borrowed(_) => {
                    Builder::new(written, written, |text| text, base, allowance, end_last_line)
                        .document(send_new)
                }
                Cow::Owned(copy) => {
                    let keep = |text: Cow<str>| text.into_owned().into();
                    Builder::new(written, copy, keep, base, allowance, end_last_line)
                        .document(send_new)
                }
            };
            sent = sent.max(seen);
            let Err(Fault { offset, cause: Cause::Syntax(_) }) = read else { return read };
            let edit = dialect::respell(&text, offset - base);
            let (Some((range, new)), Some(left)) =
                (edit, self.allowance.retries.checked_sub(text.len()))
            else {
                return read;
            };
            self.allowance.retries = left;
            text.to_mut().replace_range(range, &new);
        }
    }
}
