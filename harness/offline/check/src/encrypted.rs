//! A policy takes what SOPS has encrypted for the value itself, so its verdict on that is void.

use pitfall_manifest::SOPS_VALUE;
use pitfall_sdk::{Path, Segment};
use serde_json::Value;

use crate::entry::Entry;

/// Whether the field at `path` is an encrypted value, or holds one.
pub(crate) fn hides(entry: &Entry, path: &Path) -> bool {
    if !entry.written.is_some_and(|written| written.object.has_encrypted_values) {
        return false;
    }
    let Ok(object) = serde_json::from_str::<Value>(entry.json) else { return false };
    let field = path.segments().iter().try_fold(&object, |parent, segment| match segment {
        Segment::Key(key) => parent.get(key),
        Segment::Index(index) => parent.get(index),
    });
    field.is_some_and(|field| field.to_string().contains(SOPS_VALUE))
}
