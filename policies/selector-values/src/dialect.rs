//! Where something that looks like a label or a selector follows other rules.

use pitfall_sdk::text::is_placeholder;

use crate::place::{Manifest, Place};
use crate::tree::Node;

const KYVERNO: &str = "kyverno.io";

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
        "managedFields" => true,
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
    let is_wildcard_in_wrapper = text.contains(['*', '?']) && place.wrappers().next().is_some();
    is_placeholder(text) || is_wildcard_in_wrapper || place.manifests().any(has_own_syntax)
}

fn has_own_syntax(manifest: Manifest) -> bool {
    // Wildcards and anchors; a source before the key (`k8s:app`); lists of container names.
    [KYVERNO, "cilium.io", "isovalent.com", "kubearmor.com"].iter().any(|group| manifest.is_from(group))
        // Its selectors also filter generated parameters, such as URLs and paths.
        || (manifest.group, manifest.kind) == ("argoproj.io", "ApplicationSet")
}

/// Whether text at `place` reaches its controller as written, placeholders aside. An unknown
/// wrapper may have a template syntax of its own.
pub fn is_verbatim(place: &Place) -> bool {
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
