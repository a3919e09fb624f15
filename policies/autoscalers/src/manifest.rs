//! Whether the manifest that a workload came from sets its replicas.

use pitfall_sdk::prelude::*;
use pitfall_sdk::view;
use serde::de::IgnoredAny;

#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Bookkeeping {
    annotations: Lenient<Annotations>,
    managed_fields: Lenient<Vec<Manager>>,
}

#[derive(Deserialize)]
struct Annotations {
    #[serde(rename = "kubectl.kubernetes.io/last-applied-configuration")]
    last_applied: Text,
}

#[derive(Deserialize)]
struct Manager {
    operation: Text,
    subresource: Text,
    #[serde(rename = "fieldsV1")]
    fields: OrEmpty<OwnedFields>,
}

#[derive(Default, Deserialize)]
struct OwnedFields {
    #[serde(rename = "f:spec")]
    spec: OrEmpty<OwnedSpec>,
}

#[derive(Default, Deserialize)]
struct OwnedSpec {
    #[serde(rename = "f:replicas")]
    replicas: Option<IgnoredAny>,
}

#[derive(Deserialize)]
struct Scaled {
    spec: OrEmpty<Spec>,
}

#[derive(Default, Deserialize)]
struct Spec {
    replicas: Lenient<u32>,
}

/// The replicas in the manifest that was last applied. A stored object always has the field, so
/// only the records of `apply` can tell.
pub fn applied_replicas(object: &Object) -> Result<Option<u32>, Unreadable> {
    let Bookkeeping { annotations, managed_fields } = object.read_at(&path!["metadata"])?;
    let is_applied_on_server = managed_fields.given().into_iter().flatten().any(|manager| {
        manager.operation == "Apply"
            && manager.subresource.is_empty()
            && manager.fields.spec.replicas.is_some()
    });
    let manifest: Option<Scaled> = if is_applied_on_server {
        Some(object.read()?)
    } else {
        annotations.given().and_then(|annotations| view::read(&annotations.last_applied).ok())
    };
    Ok(manifest.and_then(|manifest| manifest.spec.replicas.given().copied()))
}
