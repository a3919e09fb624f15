//! Where each value of a JSON text lies.
//!
//! Many policies read a few fields each of one object. With an outline the text is scanned once,
//! and whatever a view leaves out is skipped in one step.

use std::borrow::Cow;
use std::iter;

use memchr::memchr2;
use serde::de::{Error, IgnoredAny};

use crate::decode::unquote;

/// One key or value. They are kept in the order in which they begin.
#[derive(Clone, Copy, Debug)]
struct Span {
    start: u32,
    end: u32,
    /// The span that follows this one and all that it holds.
    next: u32,
    /// Whether it is a string with a backslash in it.
    has_escape: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct Outline(Vec<Span>);

impl Outline {
    pub fn of(json: &str) -> serde_json::Result<Self> {
        serde_json::from_str::<IgnoredAny>(json)?;
        Self::of_valid(json)
    }

    /// For text whose syntax serde_json has already checked.
    pub fn of_valid(json: &str) -> serde_json::Result<Self> {
        if u32::try_from(json.len()).is_err() {
            return Err(Error::custom("it is longer than 4 GiB"));
        }
        let bytes = json.as_bytes();
        // Enough for most objects, and little for one that is mostly a long string.
        let mut spans: Vec<Span> = Vec::with_capacity((json.len() / 8).min(512));
        let mut unclosed = Vec::new();
        let mut position = 0;
        while let Some(&byte) = bytes.get(position) {
            let (start, mut has_escape) = (position as u32, false);
            position += 1;
            match byte {
                b',' | b':' | b' ' | b'\n' | b'\r' | b'\t' => continue,
                b'}' | b']' => {
                    if let Some(index) = unclosed.pop() {
                        let next = spans.len() as u32;
                        spans[index] = Span { end: position as u32, next, ..spans[index] };
                    }
                    continue;
                }
                b'{' | b'[' => unclosed.push(spans.len()),
                b'"' => (position, has_escape) = end_of_string(bytes, position),
                _ => position = end_of_literal(bytes, position),
            }
            let next = spans.len() as u32 + 1;
            spans.push(Span { start, end: position as u32, next, has_escape });
        }
        Ok(Self(spans))
    }

    /// The whole of `json`, which this is the outline of.
    pub fn root<'a, 'o>(&'o self, json: &'a str) -> Node<'a, 'o> {
        Node { json, spans: &self.0 }
    }
}

/// The end of a string, and whether it has an escape.
fn end_of_string(bytes: &[u8], mut position: usize) -> (usize, bool) {
    let mut has_escape = false;
    while let Some(distance) = memchr2(b'"', b'\\', &bytes[position..]) {
        position += distance + 1;
        if bytes[position - 1] == b'"' {
            break;
        }
        (position, has_escape) = (position + 1, true);
    }
    (position, has_escape)
}

/// The end of a number, a boolean or null.
fn end_of_literal(bytes: &[u8], position: usize) -> usize {
    let is_part = |byte: &&u8| byte.is_ascii_alphanumeric() || matches!(byte, b'+' | b'-' | b'.');
    position + bytes[position..].iter().take_while(is_part).count()
}

/// One key or value of an outlined text.
#[derive(Clone, Copy)]
pub struct Node<'a, 'o> {
    json: &'a str,
    /// Its own span, then those of all that it holds.
    spans: &'o [Span],
}

impl<'a, 'o> Node<'a, 'o> {
    /// As it is written.
    pub fn text(self) -> &'a str {
        &self.json[self.offset()..self.spans[0].end as usize]
    }

    pub(crate) fn offset(self) -> usize {
        self.spans[0].start as usize
    }

    /// The characters of a string, unless it has escapes to be decoded.
    pub fn plain_string(self) -> Option<&'a str> {
        let Span { start, end, has_escape, .. } = self.spans[0];
        (self.first_byte() == b'"' && !has_escape)
            .then(|| &self.json[start as usize + 1..end as usize - 1])
    }

    /// It tells the type: `{` for an object, `"` for a string, and so on.
    pub fn first_byte(self) -> u8 {
        self.json.as_bytes()[self.offset()]
    }

    /// The items of a list; none for anything else.
    pub fn items(self) -> impl Iterator<Item = Self> {
        let is_list = self.first_byte() == b'[';
        self.children().take_while(move |_| is_list)
    }

    pub fn field(self, name: &str) -> Option<Self> {
        self.fields().find(|(key, _)| key == name).map(|(_, value)| value)
    }

    /// The keys and values of an object; none for anything else. A key that is no Unicode text,
    /// for half a surrogate pair, is given as it is written.
    pub fn fields(self) -> impl Iterator<Item = (Cow<'a, str>, Self)> {
        let is_object = self.first_byte() == b'{';
        let mut children = self.children().take_while(move |_| is_object);
        iter::from_fn(move || {
            let (key, value) = (children.next()?, children.next()?);
            Some((unquote(key).unwrap_or(key.text().into()), value))
        })
    }

    pub(crate) fn has_more_keys_than(self, limit: usize) -> bool {
        // Each key takes two spans or more, so few objects need counting.
        self.spans.len() / 2 > limit && self.children().count() / 2 > limit
    }

    /// A list's items, or an object's keys and values by turns.
    pub(crate) fn children(self) -> Children<'a, 'o> {
        Children { json: self.json, spans: &self.spans[1..], end: self.spans[0].next }
    }
}

pub(crate) struct Children<'a, 'o> {
    json: &'a str,
    /// Those of the children still to come.
    spans: &'o [Span],
    /// Where `spans` ends in the outline.
    end: u32,
}

impl<'a, 'o> Iterator for Children<'a, 'o> {
    type Item = Node<'a, 'o>;

    fn next(&mut self) -> Option<Self::Item> {
        let after_child = (self.end - self.spans.first()?.next) as usize;
        let (spans, rest) = self.spans.split_at(self.spans.len() - after_child);
        self.spans = rest;
        Some(Node { json: self.json, spans })
    }
}
