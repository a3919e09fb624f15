//! A JSON value that knows where it was written.

use std::borrow::Cow;
use std::io::Write;
use std::ops::Range;
use std::rc::Rc;

/// A range of bytes in the text, which must be shorter than 4 GiB.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Span {
    start: u32,
    end: u32,
}

impl Span {
    pub fn new(start: usize, end: usize) -> Self {
        let narrow = |offset| u32::try_from(offset).unwrap_or(u32::MAX);
        Self { start: narrow(start), end: narrow(end.max(start)) }
    }

    /// The empty span at an offset.
    pub fn at(offset: usize) -> Self {
        Self::new(offset, offset)
    }

    pub fn start(self) -> usize {
        self.start as usize
    }

    pub fn end(self) -> usize {
        self.end as usize
    }

    pub fn range(self) -> Range<usize> {
        self.start()..self.end()
    }

    pub fn is_empty(self) -> bool {
        self.start == self.end
    }
}

/// A value with its place. Aliases and merges are resolved, and share what they refer to.
#[derive(Clone, Debug)]
pub struct Node<'a> {
    pub value: Value<'a>,
    /// Where the value is spelled out. Empty if it was left out, as in `key:`.
    pub span: Span,
    /// The `*alias` that stands for it here, if any.
    pub alias: Option<Span>,
    /// Whether a tag decides its type, so that quotes would not.
    pub tagged: bool,
}

#[derive(Clone, Debug)]
pub enum Value<'a> {
    Null,
    Bool(bool),
    Int(i64),
    Float(f64),
    String(Cow<'a, str>),
    Sequence(Rc<[Node<'a>]>),
    /// Sorted by key, with no key twice: see [`Value::mapping`].
    Mapping(Rc<[Entry<'a>]>),
}

#[derive(Clone, Debug)]
pub struct Entry<'a> {
    pub key: Cow<'a, str>,
    pub key_span: Span,
    pub node: Node<'a>,
    /// Where its key is written before, with another value that is thereby lost.
    pub overrides: Option<Span>,
}

impl<'a> Value<'a> {
    /// A mapping of entries given in the order written. Of equal keys the last wins, as in Go.
    pub fn mapping(mut entries: Vec<Entry<'a>>) -> Self {
        if !entries.is_sorted_by(|a, b| a.key < b.key) {
            entries.reverse();
            entries.sort_by(|a, b| a.key.cmp(&b.key));
            entries.dedup_by(|earlier, last| {
                let is_repeated = earlier.key == last.key;
                if is_repeated && last.overrides.is_none() && !earlier.node.equals(&last.node) {
                    last.overrides = Some(earlier.key_span);
                }
                is_repeated
            });
        }
        Self::Mapping(entries.into())
    }
}

impl<'a> Node<'a> {
    pub fn new(value: Value<'a>, span: Span) -> Self {
        Self { value, span, alias: None, tagged: false }
    }

    /// The entries of a mapping; none for anything else.
    pub fn entries(&self) -> &[Entry<'a>] {
        match &self.value {
            Value::Mapping(entries) => entries,
            _ => &[],
        }
    }

    /// The items of a sequence; none for anything else.
    pub fn items(&self) -> &[Node<'a>] {
        match &self.value {
            Value::Sequence(items) => items,
            _ => &[],
        }
    }

    pub fn entry(&self, key: &str) -> Option<&Entry<'a>> {
        let entries = self.entries();
        let index = entries.binary_search_by(|entry| entry.key.as_ref().cmp(key));
        entries.get(index.ok()?)
    }

    pub fn get(&self, key: &str) -> Option<&Node<'a>> {
        self.entry(key).map(|entry| &entry.node)
    }

    pub fn as_str(&self) -> Option<&str> {
        match &self.value {
            Value::String(text) => Some(text),
            _ => None,
        }
    }

    /// Whether the two have one value, wherever they are written.
    fn equals(&self, other: &Self) -> bool {
        match (&self.value, &other.value) {
            (Value::Sequence(own), Value::Sequence(others)) => {
                own.len() == others.len() && own.iter().zip(&**others).all(|(a, b)| a.equals(b))
            }
            (Value::Mapping(own), Value::Mapping(others)) => {
                let is_equal =
                    |(a, b): (&Entry<'a>, &Entry<'a>)| a.key == b.key && a.node.equals(&b.node);
                own.len() == others.len() && own.iter().zip(&**others).all(is_equal)
            }
            (Value::Sequence(_) | Value::Mapping(_), _)
            | (_, Value::Sequence(_) | Value::Mapping(_)) => false,
            _ => self.to_json() == other.to_json(),
        }
    }

    /// Compact JSON text.
    pub fn to_json(&self) -> String {
        let mut json = Vec::with_capacity(self.span.range().len());
        self.write(&mut json).expect("writing to memory succeeds");
        json.shrink_to_fit();
        String::from_utf8(json).expect("JSON is written as UTF-8")
    }

    fn write(&self, json: &mut Vec<u8>) -> std::io::Result<()> {
        match &self.value {
            Value::Null => json.extend_from_slice(b"null"),
            Value::Bool(value) => serde_json::to_writer(json, value)?,
            Value::Int(value) => serde_json::to_writer(json, value)?,
            // Go writes a whole float without a point, so `1.0` arrives as an integer.
            Value::Float(value) if value.fract() == 0.0 && value.abs() < 1e21 => {
                write!(json, "{}", value + 0.0)?;
            }
            Value::Float(value) => serde_json::to_writer(json, value)?,
            Value::String(text) => serde_json::to_writer(json, text.as_ref())?,
            Value::Sequence(items) => {
                json.push(b'[');
                for (index, item) in items.iter().enumerate() {
                    if index > 0 {
                        json.push(b',');
                    }
                    item.write(json)?;
                }
                json.push(b']');
            }
            Value::Mapping(entries) => {
                json.push(b'{');
                for (index, entry) in entries.iter().enumerate() {
                    if index > 0 {
                        json.push(b',');
                    }
                    serde_json::to_writer(&mut *json, entry.key.as_ref())?;
                    json.push(b':');
                    entry.node.write(json)?;
                }
                json.push(b'}');
            }
        }
        Ok(())
    }
}
