//! Reading typed views out of JSON text, with errors that name the field and echo no value.

use std::collections::BTreeMap;
use std::fmt;
use std::marker::PhantomData;
use std::ops::Deref;

use serde::de::{DeserializeOwned, IgnoredAny, Visitor};
use serde::{Deserialize, Deserializer};
use serde_json::value::RawValue;

use crate::decode::{Failure, OVER_BUDGET, RECOVERABLE, TOO_DEEP, TOO_MANY_KEYS, decode};
use crate::outline::Outline;
pub use crate::raw::Raw;
use crate::{Path, Segment};

/// A field for which absent, `null` and empty are all one, as they are in Go.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct OrEmpty<T>(pub T);

pub type Text = OrEmpty<String>;
pub type List<T> = OrEmpty<Vec<T>>;

impl<'de, T: Deserialize<'de> + Default> Deserialize<'de> for OrEmpty<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Self(Option::deserialize(deserializer)?.unwrap_or_default()))
    }
}

impl<T> Deref for OrEmpty<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0
    }
}

impl<T: fmt::Display> fmt::Display for OrEmpty<T> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl PartialEq<&str> for Text {
    fn eq(&self, other: &&str) -> bool {
        self.0 == *other
    }
}

impl<'a, T> IntoIterator for &'a List<T> {
    type Item = &'a T;
    type IntoIter = std::slice::Iter<'a, T>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.iter()
    }
}

/// A field that a file may fill with a placeholder, such as `replicas: ${REPLICAS}`. Whatever it
/// holds, the rest of the object is still read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Lenient<T> {
    #[default]
    Absent,
    Given(T),
    /// It holds something else than a `T`.
    Unknown,
}

impl<T> Lenient<T> {
    pub fn given(&self) -> Option<&T> {
        match self {
            Self::Given(value) => Some(value),
            Self::Absent | Self::Unknown => None,
        }
    }

    pub fn is_absent(&self) -> bool {
        matches!(self, Self::Absent)
    }

    /// The value, or `default` if there is none. `None` if it is unknown.
    pub fn or(self, default: T) -> Option<T> {
        match self {
            Self::Absent => Some(default),
            Self::Given(value) => Some(value),
            Self::Unknown => None,
        }
    }
}

impl<'de, T: DeserializeOwned> Deserialize<'de> for Lenient<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(match Option::deserialize(deserializer)? {
            None => Self::Absent,
            Some(Attempt(Some(value))) => Self::Given(value),
            Some(Attempt(None)) => Self::Unknown,
        })
    }
}

/// A value that is read if it is a `T`, and else passed over.
struct Attempt<T>(Option<T>);

impl<'de, T: DeserializeOwned> Deserialize<'de> for Attempt<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_newtype_struct(RECOVERABLE, AttemptVisitor(PhantomData)).map(Self)
    }
}

struct AttemptVisitor<T>(PhantomData<T>);

impl<'de, T: DeserializeOwned> Visitor<'de> for AttemptVisitor<T> {
    type Value = Option<T>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("any value")
    }

    fn visit_some<D: Deserializer<'de>>(self, value: D) -> Result<Option<T>, D::Error> {
        Ok(T::deserialize(value).ok())
    }

    /// Other readers than ours cannot go on after an error, so the value is taken out first.
    fn visit_newtype_struct<D: Deserializer<'de>>(self, value: D) -> Result<Option<T>, D::Error> {
        Ok(read(Raw::deserialize(value)?.get()).ok())
    }
}

/// A part of an object that is not what its API says it is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unreadable {
    pub path: Path,
    /// Continues the path: "is a string where a list belongs".
    pub problem: String,
}

impl Unreadable {
    pub fn new(path: Path, problem: impl Into<String>) -> Self {
        Self { path, problem: problem.into() }
    }

    /// For an error in a part that was read on its own, which lies at `parent`.
    pub fn within(self, parent: &Path) -> Self {
        Self { path: parent.join(&self.path), ..self }
    }
}

impl fmt::Display for Unreadable {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {}", self.path.subject(), self.problem)
    }
}

impl std::error::Error for Unreadable {}

/// How many items the lists of a view hold at most, together, and how many keys each of its maps
/// does. What the view skips does not count.
pub const MAX_ITEMS: usize = 25_000;

pub fn read<'a, View: Deserialize<'a>>(json: &'a str) -> Result<View, Unreadable> {
    decode(outline(json)?.root(json), MAX_ITEMS).map_err(|failure| explain_failure(json, &failure))
}

pub(crate) fn outline(json: &str) -> Result<Outline, Unreadable> {
    Outline::of(json).map_err(|error| explain(json, &error))
}

/// "a string", "a list" and so on, for a JSON value given as text.
pub fn type_of(json: &str) -> &'static str {
    match json.trim_start().as_bytes().first() {
        Some(b'{') => "an object",
        Some(b'[') => "a list",
        Some(b'"') => "a string",
        Some(b't' | b'f') => "a boolean",
        Some(b'n') | None => "null",
        Some(_) => "a number",
    }
}

/// Rewords serde's error, which quotes the offending value and gives a column for a place.
pub(crate) fn explain(json: &str, error: &serde_json::Error) -> Unreadable {
    let earlier_lines = json.split_inclusive('\n').take(error.line().saturating_sub(1));
    explain_at(json, error, earlier_lines.map(str::len).sum::<usize>() + error.column())
}

pub(crate) fn explain_failure(json: &str, failure: &Failure) -> Unreadable {
    explain_at(json, &failure.error, failure.offset)
}

fn explain_at(json: &str, error: &serde_json::Error, offset: usize) -> Unreadable {
    let message = error.to_string();
    let message = message.rsplit_once(" at line ").map_or(&*message, |(message, _)| message);
    if message == OVER_BUDGET {
        return Unreadable::new(Path::default(), format!("has more than {MAX_ITEMS} list items"));
    }
    if message == TOO_MANY_KEYS {
        let problem = format!("has a map of more than {MAX_ITEMS} keys");
        return Unreadable::new(Path::default(), problem);
    }
    // serde_json takes the wrong type for an enum to be a fault of syntax.
    let is_mistyped_enum =
        message == "expected value" && serde_json::from_str::<IgnoredAny>(json).is_ok();
    if message == TOO_DEEP || !(error.is_data() || is_mistyped_enum) {
        return Unreadable::new(Path::default(), format!("is not readable JSON ({message})"));
    }
    let (path, value) = value_at(json, offset);
    let problem = match message.rsplit_once(", expected ") {
        _ if is_mistyped_enum => format!("is {} where a string belongs", type_of(value)),
        Some((found, expected)) if found.starts_with("invalid type") => {
            format!("is {} where {} belongs", type_of(value), plain_type(expected))
        }
        Some((_, expected)) => format!("is not {}", plain_type(expected)),
        None => match message.strip_prefix("missing field ") {
            Some(field) => format!("lacks {field}"),
            None => format!("is invalid: {message}"),
        },
    };
    Unreadable::new(path, problem)
}

fn plain_type(expected: &str) -> &str {
    match expected {
        "a sequence" => "a list",
        "a map" => "an object",
        "i32" | "i64" => "a whole number",
        "u8" | "u16" | "u32" | "u64" | "usize" => "a whole number from 0",
        "f64" => "a number",
        _ if expected.starts_with("struct ") => "an object",
        _ => expected,
    }
}

/// The innermost value that touches `offset`.
fn value_at(json: &str, offset: usize) -> (Path, &str) {
    // Each level is read anew, so the depth is bounded like serde_json's own.
    const MAX_DEPTH: usize = 128;
    let touches = |value: &RawValue| {
        let start = value.get().as_ptr().addr() - json.as_ptr().addr();
        (start..=start + value.get().len()).contains(&offset)
    };
    let (mut path, mut value) = (Path::default(), json);
    for _ in 0..MAX_DEPTH {
        let child = if value.trim_start().starts_with('[') {
            let items: Vec<&RawValue> = serde_json::from_str(value).unwrap_or_default();
            let found = items.into_iter().enumerate().find(|(_, item)| touches(item));
            found.map(|(index, item)| (Segment::Index(index), item))
        } else {
            let fields = fields_of(value).unwrap_or_default();
            let found = fields.into_iter().find(|(_, field)| touches(field));
            found.map(|(key, field)| (Segment::Key(key), field))
        };
        let Some((segment, child)) = child else { break };
        path.push(segment);
        value = child.get();
    }
    (path, value)
}

/// An object's fields, each still as text.
pub type Fields<'a> = BTreeMap<String, &'a RawValue>;

/// The fields of `json`, if it is an object.
pub fn fields_of(json: &str) -> Option<Fields<'_>> {
    serde_json::from_str(json).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[derive(Debug, Default, Deserialize)]
    struct Tree {
        name: Text,
        size: Option<u32>,
        children: List<Tree>,
    }

    #[test]
    fn null_reads_like_absent() {
        let tree: Tree = read(r#"{"name": null, "children": null}"#).unwrap();
        assert!(tree.name.is_empty() && tree.children.is_empty() && tree.size.is_none());
    }

    #[test]
    fn reading_goes_on_after_a_lenient_field() {
        let json = r#"[{"name": "a", "size": "${SIZE}"}, null, {"size": 2}, [1]]"#;
        let sizes = |trees: Vec<Lenient<Tree>>| {
            Vec::from_iter(trees.into_iter().map(|tree| tree.or(Tree::default()).map(|t| t.size)))
        };
        let expected = [None, Some(None), Some(Some(2)), None];
        assert_eq!(sizes(read(json).unwrap()), expected);
        assert_eq!(sizes(serde_json::from_str(json).unwrap()), expected);
    }

    #[test]
    fn the_lists_that_are_read_share_one_limit() {
        let list = |count| format!("[{}]", vec!["{}"; count].join(","));
        let tree = |own: usize| {
            let (inner, skipped) = (list(MAX_ITEMS - 2), list(MAX_ITEMS));
            let more = ",{}".repeat(own - 1);
            read::<Tree>(&format!(r#"{{"children":[{{"children":{inner}}}{more}],"x":{skipped}}}"#))
        };
        assert_eq!(tree(2).unwrap().children[0].children.len(), MAX_ITEMS - 2);
        assert_eq!(tree(3).unwrap_err().to_string(), "The object has more than 25000 list items");

        let untyped = list(MAX_ITEMS + 1);
        assert!(read::<serde_json::Value>(&untyped).is_err());
        let object = crate::Object::new(&untyped);
        assert_eq!(
            object.read_whole_shared(),
            Ok(object.read_whole::<serde_json::Value>().unwrap())
        );
    }

    #[test]
    fn each_map_that_is_read_has_a_limit_of_its_own() {
        let map = |count| {
            let entries = Vec::from_iter((0..count).map(|key| format!(r#""{key}":[]"#)));
            format!("{{{}}}", entries.join(","))
        };
        let (full, overfull) = (map(MAX_ITEMS), map(MAX_ITEMS + 1));
        assert!(read::<serde_json::Value>(&format!(r#"{{"a":{full},"b":{full}}}"#)).is_ok());
        assert!(read::<Tree>(&format!(r#"{{"skipped":{overfull}}}"#)).is_ok());
        assert_eq!(
            read::<Tree>(&format!(r#"{{"children":[{overfull}]}}"#)).unwrap_err().to_string(),
            "The object has a map of more than 25000 keys"
        );
    }

    #[test]
    fn errors_name_the_field_and_not_the_value() {
        for (json, expected) in [
            (r#"{"children":"hunter2"}"#, "children is a string where a list belongs"),
            (
                r#"{"children":[{},{"name":7}]}"#,
                "children[1].name is a number where a string belongs",
            ),
            ("{\n \"size\": 1,\n \"name\": [\n1]\n}", "name is a list where a string belongs"),
            (r#"{"name":{"a":1}}"#, "name is an object where a string belongs"),
            (r#"{"children":[true]}"#, "children[0] is a boolean where an object belongs"),
            (r#"{"children":[["a",1,[]]]}"#, "children[0] is a list where an object belongs"),
            (r#"{"size":-4}"#, "size is not a whole number from 0"),
            (
                r#"{"size":"x, expected hunter2"}"#,
                "size is a string where a whole number from 0 belongs",
            ),
            ("null", "The object is null where an object belongs"),
        ] {
            assert_eq!(read::<Tree>(json).unwrap_err().to_string(), expected);
        }
    }
}
