pub mod invalid_quantity;
pub mod misplaced_field;
pub mod not_base64;
pub mod removed_api;
pub mod unknown_api;
pub mod unknown_field;
pub mod wrong_type;

use pitfall_sdk::api::split_api_version;
use pitfall_sdk::prelude::*;
use serde_json::Value;

use crate::definition::{DefinedVersion, Definition};
use crate::dialect;
use crate::misfit::{self, Misfit};
use crate::place::Place;
use crate::schema::{Schema, Type};
use crate::subject::{Authority, Subject};

const FILES: &[Venue] = &[Venue::Files];

pub fn check_built_in(schema: Schema, request: &Request, report: &mut Report) -> Checked {
    if !misfit::has_any(request.object.root()?, schema) {
        return Ok(());
    }
    let object: Value = request.object.read_whole()?;
    let subject = Subject::new(request, &object, Authority::Kubernetes);
    // A patch that a kustomization lists is known to be partial, and is checked.
    if !subject.is_partial && dialect::is_scaffold_patch(&object) {
        return Ok(());
    }
    Place::root(&object, schema).for_each_misfit(request.object.root()?, &mut |misfit, place| {
        check_misfit(&subject, misfit, place, report);
    });
    Ok(())
}

/// Any of several `definitions` may be the installed one, so a fault must be one under them all.
pub fn check_custom(
    api_version: &str,
    definitions: &[Neighbour<Definition>],
    request: &Request,
    cluster: &Cluster,
    report: &mut Report,
) -> Checked {
    // A patch may add a version or a field.
    if definitions.iter().any(Neighbour::is_partial) {
        return Ok(());
    }
    let version = split_api_version(api_version).1;
    let serving: Vec<_> = (definitions.iter())
        .filter_map(|definition| Some((definition, definition.served(version)?)))
        .collect();
    let Some(&(definition, position)) = serving.first() else {
        unknown_api::check_custom(api_version, definitions, request, report);
        return Ok(());
    };
    let versions: Vec<_> = (serving.iter())
        .map(|(definition, position)| DefinedVersion::of(definition, *position, cluster))
        .collect::<Result<_, _>>()?;
    let schemas: Option<Vec<_>> = versions.iter().map(DefinedVersion::schema).collect();
    let Some([schema, alternatives @ ..]) = schemas.as_deref() else { return Ok(()) };
    if !misfit::has_any(request.object.root()?, *schema) {
        return Ok(());
    }

    let mut object: Value = request.object.read_whole()?;
    // That is its controller's to write, and is most often ignored when a file has it.
    if let Some(fields) = object.as_object_mut() {
        fields.remove("status");
    }
    let subject = Subject::new(request, &object, Authority::Definition(definition, position));
    Place::root(&object, *schema).for_each_misfit(request.object.root()?, &mut |misfit, place| {
        if !alternatives.iter().any(|other| fits_under(*other, misfit, place)) {
            check_misfit(&subject, misfit, place, report);
        }
    });
    Ok(())
}

/// Whether another schema of the whole object has no such misfit at `place`.
fn fits_under(other: Schema, misfit: Misfit, place: &Place) -> bool {
    place
        .schema_under(other)
        .is_some_and(|own| misfit == Misfit::UnknownField || own.expects().takes(place.value))
}

fn check_misfit(subject: &Subject, misfit: Misfit, place: &Place, report: &mut Report) {
    if report.is_full() || dialect::is_for_tool(place) {
        return;
    }
    let expected = place.schema.expects();
    match misfit {
        // Nothing is lost with it, and `kubectl apply` takes it out.
        Misfit::UnknownField if place.value.is_null() => {}
        Misfit::UnknownField => match misplaced_field::places_for(place).as_slice() {
            [] => unknown_field::check(subject, place, report),
            places => misplaced_field::check(subject, place, places, report),
        },
        Misfit::WrongType if dialect::may_be_replaced(place.value, expected) => {}
        Misfit::WrongType if subject.is_partial && dialect::is_pattern(place.value) => {}
        Misfit::WrongType if expected == Type::Bytes => not_base64::check(subject, place, report),
        Misfit::WrongType if expected == Type::Quantity => {
            invalid_quantity::check(subject, place, report)
        }
        Misfit::WrongType => wrong_type::check(subject, place, report),
    }
}
