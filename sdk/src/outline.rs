//! Where each value of a JSON text lies.
//!
//! Many policies read a few fields each of one object. With an outline the text is scanned once,
//! and whatever a view leaves out is skipped in one step.

use serde::de::IgnoredAny;

/// One key or value. They are kept in the order in which they begin.
#[derive(Clone, Copy, Debug)]
struct Span {
    start: usize,
    end: usize,
    /// The span that follows this one and all that it holds.
    next: usize,
}

#[derive(Clone, Debug)]
pub struct Outline(Vec<Span>);

impl Outline {
    pub fn of(json: &str) -> serde_json::Result<Self> {
        // What follows takes the syntax on trust.
        serde_json::from_str::<IgnoredAny>(json)?;
        let bytes = json.as_bytes();
        let mut spans: Vec<Span> = Vec::new();
        let mut unclosed = Vec::new();
        let mut position = 0;
        while let Some(&byte) = bytes.get(position) {
            let start = position;
            position += 1;
            match byte {
                b',' | b':' | b' ' | b'\n' | b'\r' | b'\t' => continue,
                b'}' | b']' => {
                    if let Some(index) = unclosed.pop() {
                        let next = spans.len();
                        spans[index] = Span { end: position, next, ..spans[index] };
                    }
                    continue;
                }
                b'{' | b'[' => unclosed.push(spans.len()),
                b'"' => position = end_of_string(bytes, position),
                _ => position = end_of_literal(bytes, position),
            }
            spans.push(Span { start, end: position, next: spans.len() + 1 });
        }
        Ok(Self(spans))
    }

    /// The whole of `json`, which this is the outline of.
    pub fn root<'a, 'o>(&'o self, json: &'a str) -> Node<'a, 'o> {
        Node { json, spans: &self.0 }
    }
}

fn end_of_string(bytes: &[u8], mut position: usize) -> usize {
    while let Some(byte) = bytes.get(position) {
        position += 1;
        match byte {
            b'"' => break,
            b'\\' => position += 1,
            _ => {}
        }
    }
    position
}

/// The end of a number, a boolean or null.
fn end_of_literal(bytes: &[u8], position: usize) -> usize {
    let is_part = |byte: &&u8| byte.is_ascii_alphanumeric() || b"+-.".contains(byte);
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
        &self.json[self.offset()..self.spans[0].end]
    }

    pub fn offset(self) -> usize {
        self.spans[0].start
    }

    pub fn first_byte(self) -> u8 {
        self.json.as_bytes()[self.offset()]
    }

    /// A list's items, or an object's keys and values by turns.
    pub fn children(self) -> Children<'a, 'o> {
        Children { json: self.json, spans: &self.spans[1..], end: self.spans[0].next }
    }
}

pub struct Children<'a, 'o> {
    json: &'a str,
    /// Those of the children still to come.
    spans: &'o [Span],
    /// Where `spans` ends in the outline.
    end: usize,
}

impl<'a, 'o> Iterator for Children<'a, 'o> {
    type Item = Node<'a, 'o>;

    fn next(&mut self) -> Option<Self::Item> {
        let after_child = self.end - self.spans.first()?.next;
        let (spans, rest) = self.spans.split_at(self.spans.len() - after_child);
        self.spans = rest;
        Some(Node { json: self.json, spans })
    }
}
