//! Builds the [`Node`]s of one document from the parser's events.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::rc::Rc;

use granit_parser::{Event, Parser, ScalarStyle, StrInput, Tag};

use crate::split::first_content;
use crate::{
    Allowance, Cause, Document, Entry, Fault, Item, MAX_DEPTH, MAX_VALUES, Node, Sink, Span, Value,
    dialect, scalar,
};

/// What a value counts against the allowance for aliases, on top of its text.
const VALUE_WEIGHT: usize = 16;

struct Anchor<'a> {
    node: Node<'a>,
    weight: usize,
    height: usize,
}

pub(crate) struct Builder<'r, 'p, 'a> {
    /// Reads `text`, or a respelled copy of it.
    parser: Parser<'p, StrInput<'p>>,
    /// Lets a scalar outlive what the parser reads.
    keep: fn(Cow<'p, str>) -> Cow<'a, str>,
    text: &'a str,
    /// The offset of `text` in the reader's text.
    base: usize,
    allowance: &'r mut Allowance,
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

impl<'r, 'p, 'a> Builder<'r, 'p, 'a> {
    pub fn new(
        text: &'a str,
        parsed: &'p str,
        keep: fn(Cow<'p, str>) -> Cow<'a, str>,
        base: usize,
        allowance: &'r mut Allowance,
        end_last_line: bool,
    ) -> Self {
        let options = granit_parser::options! {
            emit_comments: false,
            bom_inside_document_as_content: true,
            block_scalar_eof_without_line_feed: !end_last_line,
        };
        let parser = Parser::new_from_str_with_options(parsed, options);
        let anchors = BTreeMap::new();
        Self { parser, keep, text, base, allowance, anchors, values: 0, weight: 0, deepest: 0 }
    }

    pub fn document(mut self, sink: Option<Sink<'_, 'a>>) -> Result<Document<'a>, Fault> {
        // The parser would take it for the end of the text.
        if let Some(at) = memchr::memchr(0, self.text.as_bytes()) {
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

    fn next(&mut self) -> Result<(Event<'p>, Span), Fault> {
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
        event: Event<'p>,
        span: Span,
        depth: usize,
        items: Items<'_, 'a>,
    ) -> Result<Node<'a>, Fault> {
        self.values += 1;
        if self.values > MAX_VALUES || self.allowance.values == 0 {
            return Err(fault(span, Cause::TooManyValues));
        }
        self.allowance.values -= 1;
        let anchor = event.anchor_id();
        // An alias may come to need what is anchored.
        let items = if anchor.is_some() { Items::Keep } else { items };
        let (weight, deepest) = (self.weight, std::mem::replace(&mut self.deepest, depth));
        self.weight += VALUE_WEIGHT;
        let node = match event {
            Event::Scalar { value, style, tag, .. } => {
                self.weight += value.len();
                let is_dash = dialect::is_dash(&value, self.spelling(span));
                let value = if is_dash { "-".into() } else { (self.keep)(value) };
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
        let left = self.allowance.aliases.checked_sub(anchor.weight);
        self.allowance.aliases = left.ok_or(fault(span, Cause::TooManyAliases))?;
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
        let (mut entries, mut has_merge) = (Vec::new(), false);
        loop {
            let (event, span) = self.next()?;
            if matches!(event, Event::MappingEnd { .. }) {
                let mut mapping = Value::mapping(entries);
                if let (Value::Mapping(entries), true) = (&mut mapping, has_merge) {
                    // Overriding is what a merge is for.
                    Rc::make_mut(entries).iter_mut().for_each(|entry| entry.overrides = None);
                }
                return Ok(Node::new(mapping, self.between(open, span)));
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
                has_merge = true;
                merge(&node, &mut entries).map_err(|cause| fault(span, cause))?;
            } else {
                entries.push(Entry { key, key_span, node, overrides: None });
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
    text: Cow<'a, str>,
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
fn standard_name(tag: &Tag) -> Cow<'_, str> {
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
