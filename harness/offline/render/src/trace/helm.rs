//! A rendered field is told at its template, together with the values that it most likely has
//! from.

use std::path::Path as FilePath;

use pitfall_check::{ObjectName, Place};
use pitfall_manifest::Manifest;
use pitfall_sdk::Path;
use serde_json::Value;

use super::field::{Field, as_text, keys_upwards};
use super::{Cause, Subject, Trace, Traced, template};
use crate::helm::{Chart, Written};
use crate::{Plan, Release, Unit, Values};

pub(super) fn trace(
    plan: &Plan,
    unit: &Unit,
    chart: &Chart,
    release: &Release,
    subject: &Subject,
) -> Option<Trace> {
    let file = subject.source.map_or_else(|| chart.folder.join("Chart.yaml"), Into::into);
    let template = plan.tree.manifest(&file);
    let (place, spelling) = in_template(plan.tree.name(&file), template.source.text(), subject);

    let own_values = |chart: &Chart| {
        let file = chart.folder.join("values.yaml").canonicalize().ok()?;
        let text = plan.tree.manifest(&file).source.text().into();
        Some(Values::of_file(file, text))
    };
    let family = chart.family().into_iter().skip(release.replaces_defaults.into());
    let defaults: Vec<_> = family.filter_map(|(_, chart)| own_values(chart)).collect();
    let mut by_precedence = release.values.iter().rev().chain(&defaults);

    let json = serde_json::from_str(&subject.object().json).unwrap_or_default();
    let field = Field::new(&json, subject.path);
    let is_literal = spelling.is_some_and(|spelling| !spelling.contains("{{"));
    let cause = match field.is_scalar() && !is_literal {
        true => by_precedence.find_map(|values| cause_in(plan, unit, values, &field, spelling)),
        false => None,
    };
    Some(Trace { at: Traced { file, place, field: None }, resource: None, cause })
}

/// The place, and what the template has for the field's value if it has a line for it.
pub(super) fn in_template<'t>(
    name: String,
    template: &'t str,
    subject: &Subject,
) -> (Place, Option<&'t str>) {
    let (source, object) = (&subject.manifest.source, subject.object());
    let extent = source.extent(object);
    let line = source.locate(object, subject.path).line + 1 - source.position(extent.start).0;
    let is_template =
        subject.source.is_some_and(|file| !file.ends_with(FilePath::new("Chart.yaml")));
    match template::find(template, &source.text()[extent], line).filter(|_| is_template) {
        Some(found) => {
            let mut place = Place::of_line(name, template, found.line);
            place.excerpt.take_if(|_| pitfall_check::holds_secret(object));
            (place, found.value)
        }
        None => (Place::of_file(name), None),
    }
}

fn cause_in(
    plan: &Plan,
    unit: &Unit,
    values: &Values,
    field: &Field,
    spelling: Option<&str>,
) -> Option<Cause> {
    let documents = Manifest::of_documents(&values.text);
    let json = serde_json::from_str(&documents.objects.first()?.json).ok()?;
    let path = likeliest_key(&json, field, spelling)?;
    let of_pointer =
        || unit.pointer.as_ref().map(|pointer| (pointer, ObjectName::of(pointer.object())));
    let (object, path, traced) = match &values.written {
        Written::File(file) => {
            let place = Place::of_field(
                plan.tree.name(file),
                &documents,
                documents.objects.first()?,
                &path,
            );
            return Some(Cause { object: ObjectName::default(), path, place });
        }
        Written::Field(at) => {
            let (pointer, object) = of_pointer()?;
            (object, at.join(&path), plan.in_pointer(pointer, &at.join(&path))?)
        }
        Written::Text(at) => {
            let (pointer, object) = of_pointer()?;
            (
                object,
                at.clone(),
                plan.in_pointer(pointer, at)?.into_string(&plan.tree, &documents, 0, &path),
            )
        }
    };
    Some(Cause { object, path, place: traced.place })
}

/// The one key of `values` that has the field's value, and that the template names; or, where a
/// whole mapping is copied, that is named like the field, and if possible like its parent.
fn likeliest_key(values: &Value, field: &Field, spelling: Option<&str>) -> Option<Path> {
    let named: Vec<Vec<_>> = (spelling.unwrap_or_default().split(".Values.").skip(1))
        .filter_map(|rest| {
            rest.split(|c: char| !c.is_alphanumeric() && c != '_' && c != '.').next()
        })
        .map(|dotted| dotted.rsplit('.').collect())
        .collect();
    let own: Vec<_> = field.keys_upwards().take(2).collect();
    let wanted = as_text(field.value());
    let (mut candidates, mut namesakes) = (Vec::new(), Vec::new());
    scalars(values, Path::default(), &mut |path, value| {
        let keys: Vec<_> = keys_upwards(path.segments()).collect();
        let is_it = match (&keys[..], &own[..]) {
            _ if !named.is_empty() => named.iter().any(|named| keys.starts_with(named)),
            ([key, parent, ..], [own_key, own_parent]) => {
                key == own_key && parent.to_lowercase().ends_with(&own_parent.to_lowercase())
            }
            _ => false,
        };
        if is_it
            && (as_text(value) == wanted || (!named.is_empty() && wanted.contains(&as_text(value))))
        {
            candidates.push(path.clone());
        } else if named.is_empty() && keys.first() == own.first() && value == field.value() {
            namesakes.push(path.clone());
        }
    });
    let mut likeliest = if candidates.is_empty() { namesakes } else { candidates };
    likeliest.pop().filter(|_| likeliest.is_empty())
}

fn scalars(value: &Value, path: Path, visit: &mut impl FnMut(&Path, &Value)) {
    match value {
        Value::Object(fields) => {
            fields.iter().for_each(|(key, own)| scalars(own, path.at(key.as_str()), visit))
        }
        Value::Array(items) => {
            items.iter().enumerate().for_each(|(index, own)| scalars(own, path.at(index), visit))
        }
        _ => visit(&path, value),
    }
}
