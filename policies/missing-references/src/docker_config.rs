//! Whether the kubelet can read registry credentials from a Secret.

use base64::Engine;
use base64::engine::general_purpose::{STANDARD, STANDARD_NO_PAD};
use pitfall_sdk::prelude::*;
use pitfall_sdk::text::is_placeholder;
use serde_json::Value;

pub const TYPE: &str = "kubernetes.io/dockerconfigjson";
const OLD_TYPE: &str = "kubernetes.io/dockercfg";

#[derive(Clone, Copy)]
pub enum Flaw {
    WrongType,
    NoAuths,
    BadAuth,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Secret {
    r#type: Text,
    data: Lenient<Data>,
    string_data: Lenient<Data>,
}

#[derive(Deserialize)]
struct Data {
    #[serde(rename = ".dockerconfigjson")]
    config: String,
}

pub fn flaw(object: &Object) -> Option<Flaw> {
    let Secret { r#type, data, string_data } = object.read().ok()?;
    if r#type == OLD_TYPE || is_placeholder(&r#type) || r#type.starts_with("ENC[") {
        return None;
    }
    if r#type != TYPE {
        return Some(Flaw::WrongType);
    }
    let config = match string_data.given() {
        Some(plain) => plain.config.clone().into_bytes(),
        None => decode(&data.given()?.config)?,
    };
    let config: Value = serde_json::from_slice(&config).ok()?;
    // The API server wants some JSON, so a stub that a controller fills holds `{}`.
    let members = config.as_object().filter(|members| !members.is_empty())?;
    let Some((_, auths)) = members.iter().find(|(key, _)| key.eq_ignore_ascii_case("auths")) else {
        return Some(Flaw::NoAuths);
    };
    let mut auths = auths.as_object()?.values().filter_map(|entry| entry["auth"].as_str());
    let is_bad = |auth: &str| {
        let has_colon = decode(auth).is_some_and(|pair| pair.contains(&b':'));
        !auth.is_empty() && !is_placeholder(auth) && !has_colon
    };
    auths.any(is_bad).then_some(Flaw::BadAuth)
}

/// As Go does it, which passes over line ends.
fn decode(text: &str) -> Option<Vec<u8>> {
    let text = text.replace(['\r', '\n'], "");
    STANDARD.decode(&text).or_else(|_| STANDARD_NO_PAD.decode(&text)).ok()
}
