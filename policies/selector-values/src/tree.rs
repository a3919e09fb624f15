//! A view of a whole object that borrows its strings, and leaves out what is not for us to judge.

use std::borrow::Cow;
use std::fmt;

use serde::de::{DeserializeSeed, IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};
use serde_json::Number;

use crate::{dialect, walk};

pub enum Node<'a> {
    Null,
    Boolean(bool),
    Number(Number),
    Text(Cow<'a, str>),
    List(Vec<Node<'a>>),
    Map(Vec<Entry<'a>>),
}

pub type Entry<'a> = (Cow<'a, str>, Node<'a>);

impl<'a> Node<'a> {
    pub fn get(&self, key: &str) -> Option<&Self> {
        self.entries().iter().find(|(candidate, _)| candidate == key).map(|(_, value)| value)
    }

    pub fn has(&self, key: &str) -> bool {
        self.get(key).is_some()
    }

    pub fn text_at(&self, key: &str) -> Option<&str> {
        self.get(key)?.text()
    }

    pub fn text(&self) -> Option<&str> {
        if let Self::Text(text) = self { Some(text) } else { None }
    }

    pub fn entries(&self) -> &[Entry<'a>] {
        if let Self::Map(entries) = self { entries } else { &[] }
    }

    pub fn items(&self) -> &[Self] {
        if let Self::List(items) = self { items } else { &[] }
    }

    pub fn is_scalar(&self) -> bool {
        !matches!(self, Self::Map(_) | Self::List(_))
    }

    pub fn has_children(&self) -> bool {
        !(self.entries().is_empty() && self.items().is_empty())
    }
}

impl<'de> Deserialize<'de> for Node<'de> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let pending = &mut Vec::with_capacity(32);
        Reading { key: "", in_judged: false, pending }.deserialize(deserializer)
    }
}

/// Reads one value. A map or list that neither holds nor lies in a field that
/// [`walk::may_judge`] reads as empty, which spares most of an object's allocations.
struct Reading<'s, 'de> {
    /// The key that the value has; empty for an item.
    key: &'s str,
    in_judged: bool,
    /// The entries of the maps that are being read, innermost last.
    pending: &'s mut Vec<Entry<'de>>,
}

impl<'de> DeserializeSeed<'de> for Reading<'_, 'de> {
    type Value = Node<'de>;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Node<'de>, D::Error> {
        deserializer.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Reading<'_, 'de> {
    type Value = Node<'de>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("any value")
    }

    fn visit_unit<E>(self) -> Result<Node<'de>, E> {
        Ok(Node::Null)
    }

    fn visit_bool<E>(self, boolean: bool) -> Result<Node<'de>, E> {
        Ok(Node::Boolean(boolean))
    }

    fn visit_i64<E>(self, number: i64) -> Result<Node<'de>, E> {
        Ok(Node::Number(number.into()))
    }

    fn visit_u64<E>(self, number: u64) -> Result<Node<'de>, E> {
        Ok(Node::Number(number.into()))
    }

    fn visit_f64<E>(self, number: f64) -> Result<Node<'de>, E> {
        Ok(Number::from_f64(number).map_or(Node::Null, Node::Number))
    }

    fn visit_borrowed_str<E>(self, text: &'de str) -> Result<Node<'de>, E> {
        Ok(Node::Text(text.into()))
    }

    fn visit_str<E>(self, text: &str) -> Result<Node<'de>, E> {
        Ok(Node::Text(text.to_owned().into()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Node<'de>, A::Error> {
        let Self { key, in_judged, pending } = self;
        let mut items = Vec::new();
        if key == "managedFields" {
            return IgnoredAny.visit_seq(list).map(|_| Node::List(items));
        }
        let in_judged = in_judged || walk::may_judge(key);
        while let Some(item) = list.next_element_seed(Reading { key: "", in_judged, pending })? {
            items.push(item);
        }
        let matters = in_judged || items.iter().any(Node::has_children);
        Ok(Node::List(if matters { items } else { Vec::new() }))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Node<'de>, A::Error> {
        let Self { key, in_judged, pending } = self;
        // Only a map is skipped, since a label can be named `status` too.
        if dialect::is_opaque(key) {
            return IgnoredAny.visit_map(map).map(|_| Node::Map(Vec::new()));
        }
        let in_judged = in_judged || walk::may_judge(key);
        let (start, mut matters) = (pending.len(), in_judged);
        while let Some(Node::Text(key)) = map.next_key_seed(Reading { key, in_judged, pending })? {
            let value = map.next_value_seed(Reading { key: &key, in_judged, pending })?;
            // Even an empty list is a fault where a selector belongs, or the mark of a pod spec.
            let is_telling_list =
                matches!(value, Node::List(_)) && (walk::may_judge(&key) || key == "containers");
            matters |= is_telling_list || value.has_children();
            pending.push((key, value));
        }
        let entries = if matters { pending.split_off(start) } else { Vec::new() };
        pending.truncate(start);
        Ok(Node::Map(entries))
    }
}
