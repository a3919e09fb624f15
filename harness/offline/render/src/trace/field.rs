//! Finds a rendered field in another version of its object, whose lists may be in another order.

use pitfall_sdk::{Path, Segment};
use serde_json::Value;

/// The keys by which strategic merges tell the items of a list apart.
const MERGE_KEYS: [&str; 8] =
    ["mountPath", "name", "containerPort", "port", "topologyKey", "key", "ip", "type"];

/// As much of a path as the rendered object has.
pub(super) struct Field<'a> {
    pub segments: &'a [Segment],
    /// The rendered object, and then the value after each segment.
    values: Vec<&'a Value>,
}

/// How far another version has a field.
pub(super) struct Reached<'v> {
    pub path: Path,
    pub value: &'v Value,
    pub is_whole: bool,
}

impl<'a> Field<'a> {
    pub fn new(object: &'a Value, path: &'a Path) -> Self {
        let mut values = vec![object];
        for segment in path.segments() {
            let Some(child) = child(values[values.len() - 1], segment) else { break };
            values.push(child);
        }
        Self { segments: &path.segments()[..values.len() - 1], values }
    }

    pub fn value(&self) -> &'a Value {
        self.values[self.segments.len()]
    }

    pub fn is_scalar(&self) -> bool {
        !self.value().is_object() && !self.value().is_array()
    }

    /// Its keys, the innermost first.
    pub fn keys_upwards(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        keys_upwards(self.segments)
    }

    /// Whether a patch has it only to say what it is about.
    pub fn is_address(&self) -> bool {
        match self.segments {
            [.., Segment::Index(_), Segment::Key(key)] => MERGE_KEYS.contains(&key.as_str()),
            [Segment::Key(top), Segment::Key(key)] => top == "metadata" && key.starts_with("name"),
            [Segment::Key(top)] => matches!(top.as_str(), "apiVersion" | "kind" | "metadata"),
            _ => false,
        }
    }

    /// Follows the segments after the first `skipped` through `start`.
    pub fn follow<'v>(&self, skipped: usize, start: &'v Value) -> Reached<'v> {
        let mut reached = Reached { path: Path::default(), value: start, is_whole: false };
        for (depth, segment) in self.segments.iter().enumerate().skip(skipped) {
            let own = match segment {
                Segment::Key(_) => Some(segment.clone()),
                Segment::Index(index) => {
                    same_item(self.values[depth], *index, reached.value).map(Segment::Index)
                }
            };
            let Some((value, own)) = own.and_then(|own| Some((child(reached.value, &own)?, own)))
            else {
                return reached;
            };
            reached.value = value;
            reached.path.push(own);
        }
        Reached { is_whole: true, ..reached }
    }

    /// Whether `written` can be what the field came from.
    pub fn comes_from(&self, written: &Value) -> bool {
        let value = self.value();
        written == value
            || written.as_str().is_some_and(|text| text.contains("${"))
            // kustomize makes strings of some values, and never the reverse.
            || value.as_str() == Some(&as_text(written))
    }
}

pub(super) fn keys_upwards(segments: &[Segment]) -> impl Iterator<Item = &str> {
    segments.iter().rev().filter_map(|segment| match segment {
        Segment::Key(key) => Some(key.as_str()),
        Segment::Index(_) => None,
    })
}

pub(super) fn as_text(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), String::from)
}

fn child<'v>(value: &'v Value, segment: &Segment) -> Option<&'v Value> {
    match segment {
        Segment::Key(key) => value.get(key),
        Segment::Index(index) => value.get(index),
    }
}

/// The position in `other` of an item of the rendered `list`.
fn same_item(list: &Value, index: usize, other: &Value) -> Option<usize> {
    let (item, others) = (&list[index], other.as_array()?);
    let is_same = |own: &Value| match MERGE_KEYS.iter().find(|key| !item[**key].is_null()) {
        Some(key) => own[*key] == item[*key],
        None => own == item,
    };
    if others.get(index).is_some_and(is_same) {
        return Some(index);
    }
    // A variable or a prefix may have changed an item that has no name of its own.
    let is_in_place = item["name"].is_null() && others.len() == list.as_array()?.len();
    others.iter().position(is_same).or(is_in_place.then_some(index))
}
