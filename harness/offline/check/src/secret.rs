//! Tells the objects whose text a report must not show.

/// Whether the object is a Secret, or carries one as a Template does. Any line of it may hold the
/// data: in flow style, behind an anchor, or in the last-applied annotation.
pub(crate) fn holds_secret(object: &pitfall_manifest::Object) -> bool {
    // One within a string may be YAML or JSON, so only the words count, and not how they are quoted.
    let json = &object.json;
    let is_kind = |(at, word): (usize, &str)| {
        let is_punctuation = |c| matches!(c, '"' | '\'' | '\\' | ':' | ' ');
        json[..at].trim_end_matches(is_punctuation).ends_with("kind")
            && !json[at + word.len()..].starts_with(char::is_alphanumeric)
    };
    let has_key = |key: &str| {
        json.match_indices(key).any(|(at, _)| {
            !json[..at].ends_with("meta")
                && json[at + key.len()..].trim_start_matches(['"', '\'', '\\']).starts_with(':')
        })
    };
    object.kind == "Secret"
        || (json.match_indices("Secret").any(is_kind) && (has_key("data") || has_key("stringData")))
}
