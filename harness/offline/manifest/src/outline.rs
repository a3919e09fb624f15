//! The positions of an object's fields, without their values.

use pitfall_sdk::{Path, Segment};
use pitfall_yaml::{Node, Reader, Span, Value};

use crate::object::Syntax;
use crate::{Object, json, review};

#[derive(Clone)]
pub(crate) struct Outline {
    pub span: Span,
    pub key_span: Option<Span>,
    pub shape: Shape,
}

#[derive(Clone)]
pub(crate) enum Shape {
    String,
    /// A boolean, a number or null.
    OtherScalar {
        tagged: bool,
    },
    Sequence(Vec<Outline>),
    /// Sorted by key.
    Mapping(Vec<(Box<str>, Outline)>),
}

impl Outline {
    /// The outline of an object that was read from `node`.
    pub fn of(object: &Object, node: &Node) -> Self {
        Self::moved(object, node, &|span| span)
    }

    /// Reads an object's text again.
    pub fn reread(text: &str, object: &Object) -> Self {
        let origin = object.origin;
        let span = origin.item.unwrap_or(origin.document);
        let outline = match (origin.syntax, origin.item) {
            (Syntax::Json, _) => json::node(text, span).ok().map(|node| Self::of(object, &node)),
            (Syntax::Yaml, None) => {
                Reader::new(text).document(span).ok().map(|read| Self::of(object, &read.root))
            }
            (Syntax::Yaml, Some(item)) => Self::reread_item(text, object, item),
        };
        outline.unwrap_or(Self { span, key_span: None, shape: Shape::Mapping(Vec::new()) })
    }

    /// Reads one item of a List alone, with spaces in place of its dash.
    fn reread_item(text: &str, object: &Object, item: Span) -> Option<Self> {
        let (before, own) = (text.get(..item.start())?, text.get(item.range())?);
        let indent = if own.starts_with('{') { "" } else { before.rsplit(['\n', '\r']).next()? };
        let alone = " ".repeat(indent.len()) + own;
        let root = Reader::new(&alone).document(Span::new(0, alone.len())).ok()?.root;
        let base = item.start() - indent.len();
        Some(Self::moved(object, &root, &|span| Span::new(base + span.start(), base + span.end())))
    }

    fn moved(object: &Object, node: &Node, place: &dyn Fn(Span) -> Span) -> Self {
        let reviewed = review::request(node).and_then(|request| request.get("object"));
        Self::new(reviewed.filter(|_| object.is_review()).unwrap_or(node), None, place)
    }

    fn new(node: &Node, key_span: Option<Span>, place: &dyn Fn(Span) -> Span) -> Self {
        let shape = match &node.value {
            Value::String(_) => Shape::String,
            Value::Sequence(items) => {
                Shape::Sequence(items.iter().map(|item| Self::new(item, None, place)).collect())
            }
            Value::Mapping(entries) => {
                let fields = entries.iter().map(|entry| {
                    (entry.key.as_ref().into(), Self::new(&entry.node, Some(entry.key_span), place))
                });
                Shape::Mapping(fields.collect())
            }
            _ => Shape::OtherScalar { tagged: node.tagged },
        };
        Self { span: place(node.span), key_span: key_span.map(place), shape }
    }

    /// The field at a path, or else its nearest parent; and whether it is the field itself.
    pub fn find(&self, path: &Path) -> (&Self, bool) {
        let mut field = self;
        for segment in path.segments() {
            match field.child(segment) {
                Some(child) => field = child,
                None => return (field, false),
            }
        }
        (field, true)
    }

    fn child(&self, segment: &Segment) -> Option<&Self> {
        match (&self.shape, segment) {
            (Shape::Sequence(items), Segment::Index(index)) => items.get(*index),
            (Shape::Mapping(fields), Segment::Key(key)) => {
                let index = fields.binary_search_by(|(name, _)| (**name).cmp(key)).ok()?;
                Some(&fields[index].1)
            }
            _ => None,
        }
    }

    pub fn is_scalar(&self) -> bool {
        matches!(self.shape, Shape::String | Shape::OtherScalar { .. })
    }
}
