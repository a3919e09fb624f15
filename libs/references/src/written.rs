//! The Secret that one object makes, for a rule that points at the field which names it.

use pitfall_sdk::{Api, Path, api, path};
use serde_json::Value;

use crate::field;
use crate::producers::{Name, PRODUCERS};

/// The name of the first Secret that an object of this kind makes in its own namespace, and the
/// field that gives it.
pub fn secret_written_by(api: Api, object: &Value) -> Option<(Path, &str)> {
    let name_at = |field| {
        let (path, value) = field::select(object, field).into_iter().next()?;
        Some((path, field::text(value)?))
    };
    let own_name = || Some((path!["metadata", "name"], field::text(&object["metadata"]["name"])?));
    (PRODUCERS.iter())
        .filter(|row| (row.group, row.kind, row.makes) == (api.group(), api.kind, api::SECRET.kind))
        .filter(|row| !row.is_anywhere && row.when.is_empty())
        .find_map(|row| match row.name {
            Name::Own => own_name(),
            Name::Field(field) => name_at(field),
            Name::FieldOrOwn(field) => name_at(field).or_else(own_name),
            _ => None,
        })
}
