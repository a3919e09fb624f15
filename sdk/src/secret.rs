//! Tells the objects whose values must stay out of messages.

use crate::text::nearest;

/// Whether this is a Secret's kind, also as people mistype it.
pub fn is_kind(kind: &str) -> bool {
    let kind = kind.trim();
    nearest(kind, ["secret"]).is_some() || kind.eq_ignore_ascii_case("secretlist")
}

/// Whether JSON or YAML has a Secret's data somewhere, as a Template may.
///
/// A Secret can lie within a string, so only the words count, and not how they are quoted.
pub fn may_be_in(text: &str) -> bool {
    const QUOTES: [char; 3] = ['"', '\'', '\\'];
    let text = text.to_ascii_lowercase();
    let values_of = |key: &'static str| {
        let named = text.match_indices(key).filter(|(at, _)| !text[..*at].ends_with("meta"));
        named.filter_map(|(at, key)| {
            text[at + key.len()..].trim_start_matches(QUOTES).trim_ascii_start().strip_prefix(':')
        })
    };
    let names_secret = |value: &str| {
        let value = value.trim_ascii_start().trim_start_matches(QUOTES).trim_ascii_start();
        value.split(|c: char| !c.is_ascii_alphanumeric()).next().is_some_and(is_kind)
    };
    let has_key = |key| values_of(key).next().is_some();
    // A JSON patch names the field by a pointer.
    let has_field = |field| has_key(field) || text.contains(&format!("/{field}/"));
    has_field("stringdata") || (values_of("kind").any(names_secret) && has_field("data"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn kinds_that_only_look_alike_are_no_secrets() {
        for kind in ["", "Service", "Server", "SealedSecret", "SecretStore", "ConfigMap"] {
            assert!(!is_kind(kind), "{kind}");
        }
    }

    #[test]
    fn a_secret_is_known_by_its_kind_and_data_or_by_string_data_alone() {
        for text in [
            r#"{"data":{},"kind":"Secret"}"#,
            r#""{\"kind\" : \"SECRET\", \"data\": {}}""#,
            "Kind: 'secrets'\ndata: {}",
            "kind: Opaque\nstringData: {}",
            r#"{"kind":"Secert","data":{}}"#,
            "kind: ' Secrt'\ndata: {}",
            "{target: {kind: Secret}, patch: '[{op: add, path: /data/key, value: a}]'}",
            "- {op: add, path: /stringData/key, value: a}",
            "kind: SecretList\nitems: [{data: {}}]",
        ] {
            assert!(may_be_in(text), "{text}");
        }
        for text in ["kind: Secret\nmetadata: {}", "kind: SecretStore\ndata: []", "stringData"] {
            assert!(!may_be_in(text), "{text}");
        }
    }
}
