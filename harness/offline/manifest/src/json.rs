//! JSON with positions. serde_json does the parsing; a raw value's address says where it is.

use std::borrow::Cow;
use std::fmt;

use pitfall_yaml::{Cause, Entry, Item, MAX_DEPTH, MAX_VALUES, Node, Sink, Span, Value};
use serde::de::{self, Deserialize, Deserializer, MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;

use crate::problem::Flaw;

/// The span of the first JSON value within `span`.
pub(crate) fn first_value(text: &str, span: Span) -> Result<Span, Flaw> {
    let rest = &text[span.range()];
    match <&RawValue>::deserialize(&mut serde_json::Deserializer::from_str(rest)) {
        Ok(raw) => Ok(span_of(text, raw.get())),
        Err(error) => Err(syntax_error(rest, span.start(), &error)),
    }
}

/// Reads the value that [`first_value`] found.
pub(crate) fn node(text: &str, span: Span) -> Result<Node<'_>, Flaw> {
    Builder { text, values: 0 }.node(&text[span.range()], 0, None)
}

/// Like [`node`], but the top-level `items` go to `sink` one by one and are missing from the result.
pub(crate) fn stream<'a>(text: &'a str, span: Span, sink: Sink<'_, 'a>) -> Result<Node<'a>, Flaw> {
    let raw = &text[span.range()];
    if raw.starts_with('[') {
        return Ok(Node::new(Value::Sequence([].into()), span));
    }
    Builder { text, values: 0 }.node(raw, 0, Some(sink))
}

struct Builder<'a> {
    text: &'a str,
    values: usize,
}

impl<'a> Builder<'a> {
    fn node(
        &mut self,
        raw: &'a str,
        depth: usize,
        sink: Option<Sink<'_, 'a>>,
    ) -> Result<Node<'a>, Flaw> {
        let span = span_of(self.text, raw);
        let refuse = |cause: Cause| Flaw::invalid(span.start(), cause);
        self.values += 1;
        let value = match raw.as_bytes().first() {
            _ if self.values > MAX_VALUES => return Err(refuse(Cause::TooManyValues)),
            Some(b'{' | b'[') if depth == MAX_DEPTH => return Err(refuse(Cause::TooDeep)),
            Some(b'{') => self.mapping(raw, depth + 1, sink)?,
            Some(b'[') => self.sequence(raw, depth + 1, sink)?,
            Some(b'"') => Value::String(self.string(raw)?),
            Some(b't') => Value::Bool(true),
            Some(b'f') => Value::Bool(false),
            Some(b'n') => Value::Null,
            _ => number(raw).ok_or_else(|| refuse(Cause::NotFinite))?,
        };
        Ok(Node::new(value, span))
    }

    fn mapping(
        &mut self,
        raw: &'a str,
        depth: usize,
        mut sink: Option<Sink<'_, 'a>>,
    ) -> Result<Value<'a>, Flaw> {
        let mut entries = Vec::new();
        for_each_child(raw, &mut |key, value| {
            let (key_span, key) = (span_of(self.text, key), self.string(key)?);
            self.values += 1;
            let node = match &mut sink {
                Some(sink) if key == "items" && value.starts_with('[') => {
                    self.node(value, depth, Some(&mut **sink))?
                }
                _ => self.node(value, depth, None)?,
            };
            entries.push(Entry { key, key_span, node, overrides: None });
            Ok(())
        })?;
        Ok(Value::mapping(entries))
    }

    fn sequence(
        &mut self,
        raw: &'a str,
        depth: usize,
        mut sink: Option<Sink<'_, 'a>>,
    ) -> Result<Value<'a>, Flaw> {
        let (mut kept, mut index) = (Vec::new(), 0);
        for_each_child(raw, &mut |_, value| {
            let values = self.values;
            let node = self.node(value, depth, None)?;
            match &mut sink {
                Some(sink) => {
                    self.values = values;
                    sink(Item { index, node, standalone: true });
                }
                None => kept.push(node),
            }
            index += 1;
            Ok(())
        })?;
        Ok(Value::Sequence(kept.into()))
    }

    fn string(&self, raw: &'a str) -> Result<Cow<'a, str>, Flaw> {
        if !raw.contains('\\') {
            return Ok(raw.trim_matches('"').into());
        }
        let start = span_of(self.text, raw).start();
        serde_json::from_str(raw).map(Cow::Owned).map_err(|error| syntax_error(raw, start, &error))
    }
}

fn number(raw: &str) -> Option<Value<'static>> {
    let float = || raw.parse().ok().filter(|value: &f64| value.is_finite()).map(Value::Float);
    raw.parse().ok().map(Value::Int).or_else(float)
}

fn span_of(text: &str, part: &str) -> Span {
    let start = part.as_ptr().addr() - text.as_ptr().addr();
    Span::new(start, start + part.len())
}

fn syntax_error(text: &str, base: usize, error: &serde_json::Error) -> Flaw {
    let lines = text.split_inclusive('\n').take(error.line().saturating_sub(1));
    let offset = lines.map(str::len).sum::<usize>() + error.column().saturating_sub(1);
    let message = error.to_string();
    let cause = match message.split(" at line ").next() {
        Some(cause) if !error.is_eof() => cause,
        _ => "the text ends in the middle of a value",
    };
    Flaw::invalid(base + text.floor_char_boundary(offset), format_args!("invalid JSON: {cause}"))
}

/// Takes the raw key, which is empty in an array, and the raw value.
type Visit<'v, 'a> = &'v mut dyn FnMut(&'a str, &'a str) -> Result<(), Flaw>;

/// Visits the members of a well-formed object or array, up to the first that is refused.
fn for_each_child<'a>(raw: &'a str, visit: Visit<'_, 'a>) -> Result<(), Flaw> {
    let mut children = Children { visit, outcome: Ok(()) };
    // The syntax was checked before, so the only error is the one that `outcome` holds.
    let _ = serde_json::Deserializer::from_str(raw).deserialize_any(&mut children);
    children.outcome
}

struct Children<'v, 'a> {
    visit: Visit<'v, 'a>,
    outcome: Result<(), Flaw>,
}

impl<'a> Children<'_, 'a> {
    fn visit<E: de::Error>(&mut self, key: &'a str, value: &'a RawValue) -> Result<(), E> {
        self.outcome = (self.visit)(key, value.get());
        self.outcome.as_ref().copied().map_err(|_| E::custom("refused"))
    }
}

impl<'a> Visitor<'a> for &mut Children<'_, 'a> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object or an array")
    }

    fn visit_map<A: MapAccess<'a>>(self, mut map: A) -> Result<(), A::Error> {
        while let Some((key, value)) = map.next_entry::<&RawValue, _>()? {
            self.visit(key.get(), value)?;
        }
        Ok(())
    }

    fn visit_seq<A: SeqAccess<'a>>(self, mut items: A) -> Result<(), A::Error> {
        while let Some(value) = items.next_element()? {
            self.visit("", value)?;
        }
        Ok(())
    }
}
