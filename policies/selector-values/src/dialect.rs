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
    // Python's templates and the Flux Operator's. Elsewhere than in a label, these could be text.
    let is_between =
        |(open, close)| text.split_once(open).is_some_and(|(_, rest)| rest.contains(close));
    is_placeholder(text)
        || [("{", "}"), ("<<", ">>")].into_iter().any(is_between)
        || (has_wildcard(text) && (place.is_embedded() || !follows_kubernetes(place)))
        || (!is_top_metadata && place.manifests().any(apis::has_wider_syntax))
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
    is_known && is_verbatim(place)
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
