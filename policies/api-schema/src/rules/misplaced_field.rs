use pitfall_sdk::prelude::*;

use crate::place::Place;
use crate::subject::Subject;
use crate::{elsewhere, spelling};

pub const CODE: Code =
    Code::warn("misplaced-field", "A field stands at another level than the one that takes it.")
        .only_in(super::FILES)
        .evidence(Evidence::Reproduced);

/// Where the field belongs. Nowhere, if a misspelling explains it as well.
pub fn places_for(field: &Place) -> Vec<String> {
    let is_misspelt = field.ancestors().next().is_some_and(|parent| {
        spelling::slip_of(field.name(), parent.schema.field_names())
            .filter(|name| parent.value.get(name).is_none())
            .and_then(|name| parent.schema.field(name))
            .is_some_and(|meant| meant.expects().takes(field.value))
    });
    // A CRD that gives a template's metadata no fields is at fault itself. The object's own
    // metadata would take them, and mean something else by them.
    let is_in_bare_metadata = (field.ancestors().next()).is_some_and(|parent| {
        parent.name() == "metadata" && parent.schema.field_names().is_empty()
    });
    if is_misspelt || is_in_bare_metadata { Vec::new() } else { elsewhere::places_for(field) }
}

pub fn check(subject: &Subject, field: &Place, places: &[String], report: &mut Report) {
    let places = places.iter().map(|path| if path.is_empty() { "the top level" } else { path });
    let remedy = format!("Move it to {}.", Vec::from_iter(places).join(" or "));
    subject.report(report, CODE, field.path(), &subject.lacks_field(), &remedy);
}
