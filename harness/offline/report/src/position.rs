//! A file and a line for services that refuse a finding without them.

use pitfall_check::{ObjectName, Place};

/// An object in a cluster is at the top of `cluster/NAMESPACE/KIND/NAME`.
pub(crate) fn file_and_line(object: &ObjectName, place: Option<&Place>) -> (String, usize) {
    if let Some(place) = place {
        return (place.file.replace(std::path::MAIN_SEPARATOR, "/"), place.line);
    }
    let ObjectName { kind, namespace, name, .. } = object;
    let parts = [Some("cluster"), namespace.as_deref(), Some(kind), name.as_deref()];
    (Vec::from_iter(parts.into_iter().flatten()).join("/"), 1)
}
