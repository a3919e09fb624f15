//! A part of a JSON text, left as text.

use std::fmt;

use serde::de::{Error, IgnoredAny, MapAccess, Visitor};
use serde::{Deserialize, Deserializer};
use serde_json::value::RawValue;

/// Like `&RawValue`, at half the cost: that type scans its text a second time, in case it came
/// from another reader than serde_json. Skipping objects is most of what a module does.
#[derive(Clone, Copy, Debug)]
pub struct Raw<'a>(&'a str);

impl<'a> Raw<'a> {
    pub fn get(self) -> &'a str {
        self.0
    }
}

/// The name under which `RawValue` asks serde_json for the text.
pub const RAW_VALUE: &str = "$serde_json::private::RawValue";

impl<'de: 'a, 'a> Deserialize<'de> for Raw<'a> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_newtype_struct(RAW_VALUE, RawText).map(Self)
    }
}

struct RawText;

impl<'de> Visitor<'de> for RawText {
    type Value = &'de str;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("any value")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<&'de str, A::Error> {
        let entry = map.next_entry::<IgnoredAny, _>()?;
        entry.map(|(_, text)| text).ok_or_else(|| Error::invalid_length(0, &self))
    }

    /// The name is not a public one. Should it ever change, this gives the same text more slowly.
    fn visit_newtype_struct<D: Deserializer<'de>>(self, inner: D) -> Result<&'de str, D::Error> {
        <&RawValue>::deserialize(inner).map(RawValue::get)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_is_the_text_as_written_whether_or_not_serde_json_knows_the_name() {
        for text in [r#"{"a": [1, "\"}"]}"#, "null", r#""\u00e9""#, "1.10"] {
            let spaced = format!(" {text}\n");
            assert_eq!(serde_json::from_str::<Raw>(&spaced).unwrap().get(), text);
            let mut json = serde_json::Deserializer::from_str(&spaced);
            assert_eq!(json.deserialize_newtype_struct("unknown", RawText).unwrap(), text);
        }
        assert!(serde_json::from_str::<Raw>(r#"{"a": }"#).is_err());
    }
}
