//! Builds [`Node`]s from the parser's events, within limits.

use std::collections::BTreeMap;

use granit_parser::{Event, Parser, ScalarStyle, StrInput, Tag};

use crate::split::first_content;
use crate::{Cause, Entry, Fault, Node, Span, Value, scalar};

/// How deep collections may nest, counting what aliases bring in.
pub const MAX_DEPTH: usize = 128;
/// How many keys and values one object may spell out. The API server takes 3 MiB at most.
pub const MAX_VALUES: usize = 2_000_000;
/// What aliases may add to any input, on top of twice its size.
const ALIAS_ALLOWANCE: usize = 16 << 20;
/// What a value counts against that allowance, on top of its text.
const VALUE_WEIGHT: usize = 16;

/// Reads the documents of one text. They share one allowance for aliases.
pub struct Reader<'a> {
    text: &'a str,
    allowance: usize,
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

type Sink<'s, 'a> = &'s mut dyn FnMut(Item<'a>);

impl<'a> Reader<'a> {
    pub fn new(text: &'a str) -> Self {
        let allowance = text.len().saturating_mul(2).saturating_add(ALIAS_ALLOWANCE);
        Self { text, allowance }
    }

    /// Reads the document in a span that [`split`](crate::split) gave.
    pub fn document(&mut self, span: Span) -> Result<Document<'a>, Fault> {
        self.builder(span, true).document(None)
    }

    /// Like [`Self::document`], but never holds a long list: the top-level `items` go to `sink`
    /// one by one and are missing from the result, as are those of a top-level sequence.
    pub fn stream(&mut self, span: Span, sink: Sink<'_, 'a>) -> Result<Document<'a>, Fault> {
        self.builder(span, true).document(Some(sink))
    }

    pub(crate) fn configuration(&mut self) -> Result<Node<'a>, Fault> {
        let bom = self.text.len() - self.text.trim_start_matches('\u{feff}').len();
        let span = Span::new(bom, self.text.len());
        Ok(self.builder(span, false).document(None)?.root)
    }

    /// kubectl ends the last line before parsing, which shows in a final block scalar.
    fn builder(&mut self, span: Span, end_last_line: bool) -> Builder<'_, 'a> {
        let options = granit_parser::options! {
            emit_comments: false,
            bom_inside_document_as_content: true,
            block_scalar_eof_without_line_feed: !end_last_line,
        };
        let text = self.text.get(span.range()).unwrap_or_default();
        Builder {
            parser: Parser::new_from_str_with_options(text, options),
            text,
            base: span.start(),
            allowance: &mut self.allowance,
            anchors: BTreeMap::new(),
            values: 0,
            weight: 0,
            deepest: 0,
        }
    }
}

struct Anchor<'a> {
    node: Node<'a>,
    weight: usize,
    height: usize,
}

struct Builder<'r, 'a> {
    parser: Parser<'a, StrInput<'a>>,
    text: &'a str,
    /// The offset of `text` in the reader's text.
    base: usize,
    allowance: &'r mut usize,
    anchors: BTreeMap<usize, Anchor<'a>>,
    /// Values held for the current object.
    values: usize,
    /// The expanded size of everything so far.
    weight: usize,
    /// The greatest depth reached within the current node.
    deepest: usize,
}

/// What becomes of the items of sequences at or just below a node.
enum Items<'s, 'a> {
    Keep,
    Root(Sink<'s, 'a>),
    Send(Sink<'s, 'a>),
}

fn fault(span: Span, cause: Cause) -> Fault {
    let offset = span.start();
    Fault { offset, cause }
}

impl<'a> Builder<'_, 'a> {
    fn document(mut self, sink: Option<Sink<'_, 'a>>) -> Result<Document<'a>, Fault> {
        // The parser would take it for the end of the text.
        if let Some(at) = self.text.find('\0') {
            let cause = Cause::Syntax("the text holds a NUL character".to_owned());
            return Err(fault(Span::at(self.base + at), cause));
        }
        let root = loop {
            match self.next()? {
                (Event::StreamStart { .. } | Event::DocumentStart { .. }, _) => {}
                (Event::StreamEnd { .. }, span) => break Node::new(Value::Null, span),
                (event, span) => {
                    break self.node(event, span, 0, sink.map_or(Items::Keep, Items::Root))?;
                }
            }
        };
        let end = root.span.end();
        let rest = self.text.get(end - self.base..).unwrap_or_default();
        let ignored = first_content(rest).map(|at| end + at);
        Ok(Document { root, ignored })
    }

    fn next(&mut self) -> Result<(Event<'a>, Span), Fault> {
        let (base, length) = (self.base, self.text.len());
        let offset = |at: &granit_parser::Marker| base + at.byte_offset().unwrap_or(0).min(length);
        match self.parser.next_event() {
            Some(Ok((event, at))) => Ok((event, Span::new(offset(&at.start), offset(&at.end)))),
            Some(Err(error)) => Err(fault(Span::at(offset(error.marker())), (&error).into())),
            None => Ok((Event::stream_end(), Span::at(base + length))),
        }
    }

    /// Reads the node that `event` starts, inside `depth` collections.
    fn node(
        &mut self,
        event: Event<'a>,
        span: Span,
        depth: usize,
        items: Items<'_, 'a>,
    ) -> Result<Node<'a>, Fault> {
        self.values += 1;
        if self.values > MAX_VALUES {
            return Err(fault(span, Cause::TooManyValues));
        }
        let anchor = event.anchor_id();
        // An alias may come to need what is anchored.
        let items = if anchor.is_some() { Items::Keep } else { items };
        let (weight, deepest) = (self.weight, std::mem::replace(&mut self.deepest, depth));
        self.weight += VALUE_WEIGHT;
        let node = match event {
            Event::Scalar { value, style, tag, .. } => {
                self.weight += value.len();
                read_scalar(value, style, tag.as_deref(), span)?
            }
            Event::Alias { anchor_id, .. } => self.alias(anchor_id, span, depth)?,
            _ if depth == MAX_DEPTH => return Err(fault(span, Cause::TooDeep)),
            Event::SequenceStart { .. } => self.sequence(span, depth + 1, items)?,
            Event::MappingStart { .. } => self.mapping(span, depth + 1, items)?,
            _ => {
                return Err(fault(span, Cause::Syntax("a value was expected".to_owned())));
            }
        };
        if let Some(id) = anchor {
            let anchor = Anchor {
                node: node.clone(),
                weight: self.weight - weight,
                height: self.deepest - depth,
            };
            self.anchors.insert(id, anchor);
        }
        self.deepest = self.deepest.max(deepest);
        Ok(node)
    }

    fn alias(&mut self, id: usize, span: Span, depth: usize) -> Result<Node<'a>, Fault> {
        let anchor = self.anchors.get(&id).ok_or(fault(span, Cause::UnknownAnchor))?;
        let left = self.allowance.checked_sub(anchor.weight);
        *self.allowance = left.ok_or(fault(span, Cause::TooManyAliases))?;
        self.weight += anchor.weight;
        self.deepest = depth + anchor.height;
        if self.deepest > MAX_DEPTH {
            return Err(fault(span, Cause::TooDeep));
        }
        Ok(Node { alias: Some(span), ..anchor.node.clone() })
    }

    fn sequence(
        &mut self,
        open: Span,
        depth: usize,
        mut items: Items<'_, 'a>,
    ) -> Result<Node<'a>, Fault> {
        self.deepest = depth;
        let mut kept = Vec::new();
        let mut index = 0;
        loop {
            let (event, span) = self.next()?;
            if matches!(event, Event::SequenceEnd { .. }) {
                return Ok(Node::new(Value::Sequence(kept.into()), self.between(open, span)));
            }
            let (values, anchors) = (self.values, self.anchors.len());
            let node = finite(self.node(event, span, depth, Items::Keep)?)?;
            if !matches!(items, Items::Keep) {
                // Of an item that is let go, only its anchors stay.
                self.values = values + self.anchors.len() - anchors;
            }
            let standalone = self.anchors.is_empty();
            match &mut items {
                Items::Keep => kept.push(node),
                Items::Root(_) => {}
                Items::Send(sink) => sink(Item { index, node, standalone }),
            }
            index += 1;
        }
    }

    fn mapping(
        &mut self,
        open: Span,
        depth: usize,
        mut items: Items<'_, 'a>,
    ) -> Result<Node<'a>, Fault> {
        self.deepest = depth;
        let mut entries = Vec::new();
        loop {
            let (event, span) = self.next()?;
            if matches!(event, Event::MappingEnd { .. }) {
                return Ok(Node::new(Value::mapping(entries), self.between(open, span)));
            }
            let is_merge = is_merge_key(&event);
            let key = self.node(event, span, depth, Items::Keep)?;
            let key_span = key.span;
            let key = scalar::key(key.value, self.spelling(key_span))
                .map_err(|cause| fault(span, cause))?;
            let below = match &mut items {
                Items::Root(sink) if key == "items" => Items::Send(&mut **sink),
                _ => Items::Keep,
            };
            let (event, value_span) = self.next()?;
            let node = finite(self.node(event, value_span, depth, below)?)?;
            if is_merge {
                merge(&node, &mut entries).map_err(|cause| fault(span, cause))?;
            } else {
                entries.push(Entry { key, key_span, node });
            }
        }
    }

    fn spelling(&self, span: Span) -> &'a str {
        let range = span.start() - self.base..span.end() - self.base;
        self.text.get(range).unwrap_or_default()
    }

    /// A flow collection ends behind its bracket, and a block where the next token starts.
    fn between(&self, open: Span, close: Span) -> Span {
        let bracket = usize::from(self.spelling(close).starts_with(['}', ']']));
        Span::new(open.start(), close.start() + bracket)
    }
}

fn read_scalar<'a>(
    text: std::borrow::Cow<'a, str>,
    style: ScalarStyle,
    tag: Option<&Tag>,
    span: Span,
) -> Result<Node<'a>, Fault> {
    let value = match (tag, style) {
        (Some(tag), _) => scalar::tagged(&standard_name(tag), text).map_err(|c| fault(span, c))?,
        (None, ScalarStyle::Plain { .. }) => scalar::plain(text),
        (None, _) => Value::String(text),
    };
    let span = match style {
        ScalarStyle::Plain { implicit: true, .. } => Span::at(span.start()),
        _ => span,
    };
    Ok(Node { tagged: tag.is_some(), ..Node::new(value, span) })
}

/// The name of a `!!` tag; empty for any other.
fn standard_name(tag: &Tag) -> std::borrow::Cow<'_, str> {
    tag.suffix_in_namespace("tag:yaml.org,2002:").unwrap_or_default()
}

fn finite(node: Node<'_>) -> Result<Node<'_>, Fault> {
    match node.value {
        Value::Float(value) if !value.is_finite() => Err(fault(node.span, Cause::NotFinite)),
        _ => Ok(node),
    }
}

fn is_merge_key(event: &Event<'_>) -> bool {
    match (event.scalar(), event.tag()) {
        (Some(("<<", _)), Some(tag)) => standard_name(tag) == "merge",
        (Some(("<<", ScalarStyle::Plain { .. })), None) => true,
        _ => false,
    }
}

/// Go merges on the spot, so a merge overrides the keys written before it.
fn merge<'a>(node: &Node<'a>, entries: &mut Vec<Entry<'a>>) -> Result<(), Cause> {
    let sources = match &node.value {
        Value::Sequence(items) if node.alias.is_none() => items,
        _ => std::slice::from_ref(node),
    };
    for source in sources.iter().rev() {
        match &source.value {
            Value::Mapping(merged) => entries.extend_from_slice(merged),
            _ => return Err(Cause::BadMerge),
        }
    }
    Ok(())
}
