//! JSON that stays text, since a tree of small objects takes thirty times its bytes.

use std::collections::BTreeMap;
use std::fmt;

use serde::de::{Deserializer, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Serialize, Serializer};
use serde_json::Value;
use serde_json::value::RawValue;

/// A value as a [`Value`] would write it: compact, with sorted keys and each key once. That is
/// what Kubewarden hands to a guest.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct JsonText(Box<str>);

impl JsonText {
    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub fn to_value(&self) -> Value {
        serde_json::from_str(&self.0).expect("it was read within the same limits")
    }

    fn scalar(value: impl Into<Value>) -> Self {
        Self(value.into().to_string().into())
    }

    /// At most what a [`Value`] of `json` takes.
    pub fn tree_bytes(json: &[u8]) -> usize {
        let cost = |byte: &u8| match byte {
            // A B-tree's node has room for eleven entries, even if it holds one.
            b'{' => 700,
            b'[' | b':' | b',' => 128,
            _ => 1,
        };
        json.iter().map(cost).sum()
    }

    /// At most what reading `json` as text takes on the way, beyond the result.
    pub fn reading_bytes(json: &[u8]) -> usize {
        // Each entry of an object is held until the object ends.
        4 * json.len() + 128 * json.iter().filter(|byte| **byte == b':').count()
    }
}

impl Serialize for JsonText {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let raw: &RawValue = serde_json::from_str(&self.0).map_err(serde::ser::Error::custom)?;
        raw.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for JsonText {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(Rewriter)
    }
}

struct Rewriter;

impl<'de> Visitor<'de> for Rewriter {
    type Value = JsonText;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a JSON value")
    }

    fn visit_unit<E>(self) -> Result<JsonText, E> {
        Ok(JsonText::scalar(()))
    }

    fn visit_bool<E>(self, value: bool) -> Result<JsonText, E> {
        Ok(JsonText::scalar(value))
    }

    fn visit_i64<E>(self, value: i64) -> Result<JsonText, E> {
        Ok(JsonText::scalar(value))
    }

    fn visit_u64<E>(self, value: u64) -> Result<JsonText, E> {
        Ok(JsonText::scalar(value))
    }

    fn visit_f64<E>(self, value: f64) -> Result<JsonText, E> {
        Ok(JsonText::scalar(value))
    }

    fn visit_str<E>(self, value: &str) -> Result<JsonText, E> {
        Ok(JsonText::scalar(value))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<JsonText, A::Error> {
        let (mut text, mut separator) = (String::from("["), "");
        while let Some(item) = items.next_element::<JsonText>()? {
            text.extend([separator, item.as_str()]);
            separator = ",";
        }
        Ok(JsonText((text + "]").into()))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<JsonText, A::Error> {
        let mut sorted = BTreeMap::<String, JsonText>::new();
        while let Some((key, value)) = entries.next_entry()? {
            sorted.insert(key, value);
        }
        let (mut text, mut separator) = (String::from("{"), "");
        for (key, value) in sorted {
            text.extend([separator, JsonText::scalar(key).as_str(), ":", value.as_str()]);
            separator = ",";
        }
        Ok(JsonText((text + "}").into()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_is_written_as_a_tree_would_be() {
        for json in [
            r#" {"b": [1, -2, 1.50, 1e3, true, null, [], {}], "a": {"z": 1, "y": "\u00e9\n\/"}} "#,
            r#"{"a": 1, "a": 2, "a b": 3, "\"": 4, "$": 5, "": 18446744073709551616}"#,
            r#""text""#,
        ] {
            let text: JsonText = serde_json::from_str(json).unwrap();
            let mut tree: Value = serde_json::from_str(json).unwrap();
            tree.sort_all_objects();
            assert_eq!(serde_json::to_string(&text).unwrap(), tree.to_string());
            assert_eq!(text.to_value(), tree);
        }
    }

    #[test]
    fn it_nests_no_deeper_than_a_tree() {
        let read =
            |depth| serde_json::from_str::<JsonText>(&("[".repeat(depth) + &"]".repeat(depth)));
        assert!(read(127).unwrap().to_value().is_array());
        assert!(read(128).is_err());
    }
}
