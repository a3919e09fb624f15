//! Where something that looks like a label or a selector follows other rules.

use pitfall_sdk::secret;
use pitfall_sdk::text::is_placeholder;

use crate::apis::{self, KYVERNO};
use crate::place::{Manifest, Place};
use crate::tree::Node;

/// Whether a map under `key`, in any API, is a schema, a controller's own record, or free-form
/// data that a chart or plugin converts as it sees fit.
pub fn is_opaque(key: &str) -> bool {
    matches!(
        key,
        "openAPIV3Schema"
            | "openAPIv3"
            | "openAPISchema"
            | "jsonSchema"
            | "status"
            | "fieldsV1"
            | "values"
            | "valuesObject"
            | "valuesInline"
            | "helmValues"
            | "chartValues"
            | "jsonData"
    )
}

/// Like [`is_opaque`], for keys that mean so only in some surroundings.
pub fn is_opaque_in(map: &Node, key: &str, owner: Manifest) -> bool {
    match key {
        "managedFields" | "stringData" => true,
        "data" => secret::is_kind(owner.kind) || map.text_at("kind").is_some_and(secret::is_kind),
        "properties" => map.text_at("type") == Some("object"),
        "pattern" | "anyPattern" | "assert" | "check" | "error" => owner.is_from(KYVERNO),
        "parameters" => owner.group == "constraints.gatekeeper.sh",
        "settings" => owner.group == "policies.kubewarden.io",
        "builder" => owner.group == "kots.io",
        "model" => owner.group == "grafana.integreatly.org",
        _ => false,
    }
}

/// Whether `place` is in the input of a Crossplane function, which reads it as it sees fit. The
/// manifests that an input embeds are not: they get applied.
pub fn is_function_input(place: &Place) -> bool {
    place.owner.group == "apiextensions.crossplane.io" && place.keys().any(|key| key == "input")
}

/// Whether `key` is one of Kyverno's conditions, such as `(app)`, whose value is only compared.
/// `+(app)` is not: it writes.
pub fn is_condition(key: &str) -> bool {
    key.ends_with(')') && !key.starts_with("+(") && !is_placeholder(key)
}

/// Whether `text` may break the syntax of labels at `place`.
pub fn allows(text: &str, place: &Place) -> bool {
    // The API server reads this itself, whatever the API.
    let is_top_metadata = place.is_in_own_metadata() && !place.is_embedded();
    is_placeholder(text)
        || has_template_field(text)
        || (has_wildcard(text) && (place.is_embedded() || !follows_kubernetes(place)))
        || (!is_top_metadata && place.manifests().any(apis::has_wider_syntax))
}

/// Python's `{name}` or the Flux Operator's `<< name >>`. Outside a label, these could be text.
fn has_template_field(text: &str) -> bool {
    let is_field = |inner: &str| {
        // A format may follow the name, as in `{build:04d}`.
        let name = inner.trim().split([':', '!']).next().unwrap_or_default();
        name.chars().all(|c| is_in_name(c) || "[]".contains(c)) && !inner.contains(": ")
    };
    let is_action = |inner: &str| inner.contains(|c: char| c.is_ascii_alphabetic());
    between(text, "{", "}").any(is_field) || between(text, "<<", ">>").any(is_action)
}

/// Whether `text` looks like what a script replaces before the file is applied. Such marks follow
/// no standard, so they only cast doubt.
pub fn may_be_replaced(text: &str) -> bool {
    const MARKS: [(&str, &str); 7] =
        [("%(", ")"), ("[", "]"), ("#", "#"), ("~", "~"), ("^", "^"), ("!", "!"), ("|", "|")];
    let is_name = |inner: &str| {
        inner.contains(|c: char| c.is_ascii_alphabetic()) && inner.chars().all(is_in_name)
    };
    let is_argument =
        |pair: &[u8; 2]| matches!(pair, [b'$', b'0'..=b'9'] | [b'%', b's' | b'd' | b'v']);
    // Within a label, an underscore is a letter like any other.
    let has_outer_underscore = text.starts_with('_') || text.ends_with('_');
    MARKS.into_iter().any(|(open, close)| between(text, open, close).any(is_name))
        || (has_outer_underscore && between(text, "_", "_").any(is_name))
        || text.as_bytes().array_windows().any(is_argument)
        // A reference that the tool vals resolves.
        || (text.starts_with("ref+") && text.contains("://"))
}

fn is_in_name(c: char) -> bool {
    c.is_ascii_alphanumeric() || "_-.".contains(c)
}

/// What stands between each `open` and the next `close`.
fn between<'a>(text: &'a str, open: &'a str, close: &'a str) -> impl Iterator<Item = &'a str> {
    text.match_indices(open).filter_map(move |(start, _)| {
        let rest = &text[start + open.len()..];
        // Looking no further than the next mark keeps the work linear.
        let end = rest.find(open).map_or(rest.len(), |next| next + open.len());
        rest[..end].split_once(close).map(|(inner, _)| inner)
    })
}

pub fn has_wildcard(text: &str) -> bool {
    text.contains(['*', '?'])
}

/// Whether `text` is how a test's assertion matches a value: by a wildcard or an expression.
pub fn is_pattern(text: &str) -> bool {
    has_wildcard(text) || (text.starts_with('(') && text.ends_with(')'))
}

/// Whether what stands at `place` is known to be held to Kubernetes' own rules.
pub fn follows_kubernetes(place: &Place) -> bool {
    let is_known = place.is_in_own_metadata()
        || place.is_for_pods
        || apis::has_kubernetes_selectors(place.owner);
    // These labels go to a secret store, which has its own rules.
    let is_for_store = place.owner.kind == "PushSecret" && place.keys().any(|key| key == "data");
    is_known && !is_for_store && is_verbatim(place)
}

/// Whether text at `place` reaches its controller as written, placeholders aside. An unknown
/// wrapper may have a template syntax of its own.
fn is_verbatim(place: &Place) -> bool {
    place.wrappers().all(|wrapper| {
        matches!(wrapper.kind, "List" | "Template" | "SyncSet" | "SelectorSyncSet" | "ManifestWork")
    })
}

/// Whether `place` is in a patch, where a null removes a label.
pub fn is_patch(place: &Place) -> bool {
    place.keys().any(|key| key.starts_with("patch"))
}

/// Whether `place` is in what a Kyverno rule puts into other objects.
pub fn is_written_by_policy(place: &Place) -> bool {
    place.owner.is_from(KYVERNO) && place.keys().any(|key| matches!(key, "mutate" | "generate"))
}
