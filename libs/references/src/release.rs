//! What is known of the Helm release that an object belongs to.

use pitfall_sdk::Metadata;
use pitfall_sdk::origin::Origin;
use pitfall_sources::helm;

/// The release's name, which is empty if the chart does not tell it.
pub(crate) fn release_of(object: &Metadata) -> Option<&str> {
    let labels = &object.labels;
    let release = labels.get("app.kubernetes.io/instance").or(labels.get("release"));
    helm::is_from_chart(labels).then_some(release.unwrap_or_default())
}

/// Whether it may be in `default` only because its chart was rendered without a namespace.
pub fn may_have_assumed_namespace(object: &Metadata, origin: &Origin) -> bool {
    object.namespace == "default"
        && !object.is_stored()
        && (origin.is_namespace_assumed || release_of(object).is_some())
}
