//! A Secret's values as the API server stores them. Nothing here is `Debug` or `Display`, so that
//! no value reaches a message by accident.

use std::collections::BTreeMap;

use pitfall_encoding::decode_base64;
use pitfall_sdk::prelude::*;
use pitfall_sdk::text::is_placeholder;
use serde::de::IgnoredAny;

/// How values start that a tool decrypts, or fetches from a store, before a program gets them.
const STAND_INS: [&str; 5] = ["ENC[", "$ANSIBLE_VAULT;", "vault:", ">>vault:", "ref+"];

pub struct Secret {
    pub name: String,
    pub r#type: String,
    /// The keys of its annotations.
    pub annotations: Vec<String>,
    /// Without those that are encrypted, still to be filled in, or refused by the API server.
    pub values: Vec<Stored>,
}

pub struct Stored {
    pub key: String,
    pub bytes: Vec<u8>,
    /// Whether it is written under `stringData`, and not under `data`.
    pub is_plain: bool,
}

/// A wrong type is for api-schema to report.
type Entries<T> = Lenient<BTreeMap<String, T>>;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Written {
    r#type: Lenient<String>,
    data: Entries<Lenient<String>>,
    string_data: Entries<Lenient<String>>,
}

impl Secret {
    pub fn read(object: &Object) -> Result<Self, Unreadable> {
        let Written { r#type, data, string_data } = object.read()?;
        let annotations: Entries<IgnoredAny> = object.read_at(&path!["metadata", "annotations"])?;
        let (mut data, string_data) = (entries(data), entries(string_data));
        data.retain(|key, _| !string_data.contains_key(key));

        let encoded = data.into_iter().filter_map(|(key, text)| {
            Some(Stored { key, bytes: decode_base64(text.given()?)?, is_plain: false })
        });
        let plain = string_data.into_iter().filter_map(|(key, text)| {
            Some(Stored { key, bytes: text.given()?.clone().into(), is_plain: true })
        });
        Ok(Self {
            name: object.metadata()?.name.to_string(),
            r#type: r#type.given().cloned().unwrap_or_default(),
            annotations: entries(annotations).into_keys().collect(),
            values: encoded.chain(plain).filter(|value| !value.is_stand_in()).collect(),
        })
    }
}

fn entries<T>(map: Entries<T>) -> BTreeMap<String, T> {
    map.or(BTreeMap::new()).unwrap_or_default()
}

impl Stored {
    pub fn path(&self) -> Path {
        path![if self.is_plain { "stringData" } else { "data" }, &self.key]
    }

    /// `None` for binary data.
    pub fn text(&self) -> Option<&str> {
        str::from_utf8(&self.bytes).ok()
    }

    fn is_stand_in(&self) -> bool {
        self.text().map(str::trim).is_some_and(|text| {
            // A password may hold a dollar sign anywhere, and few tools look inside base64.
            let may_be_filled_in = self.is_plain || text.starts_with(['<', '$', '{']);
            (may_be_filled_in && is_placeholder(text))
                || STAND_INS.iter().any(|prefix| text.starts_with(prefix))
        })
    }
}
