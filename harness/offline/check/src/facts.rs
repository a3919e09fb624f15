//! Gathers what the source of each object shows, for the policies that judge that.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use pitfall_manifest::Form;
use pitfall_sdk::origin::Completeness;
use pitfall_sources::{Facts, Namesake, RepeatedKey, helm};

use crate::Role;
use crate::deployers::Deployers;
use crate::entry::{Entry, Written};

/// For each further version of an object, the first of its unit with the same identity, by id.
pub(crate) struct Namesakes<'a>(HashMap<Option<usize>, &'a Entry<'a>>);

impl<'a> Namesakes<'a> {
    pub fn new(entries: &'a [Entry<'a>]) -> Self {
        let is_applied = |entry: &&Entry| {
            entry.role == Role::Subject
                && !entry.name.is_empty()
                && entry.origin.completeness != Completeness::Partial
                && entry.written.is_some_and(|written| written.object.form == Form::Resource)
        };
        let mut by_identity = HashMap::<_, Vec<_>>::with_capacity(entries.len());
        for entry in entries.iter().filter(is_applied) {
            let identity =
                (entry.origin.unit, entry.group(), entry.kind, entry.namespace, entry.name);
            by_identity.entry(identity).or_default().push(entry);
        }
        let mut namesakes = HashMap::new();
        for copies in by_identity.into_values().filter(|copies| copies.len() > 1) {
            let versions = distinct_versions(copies);
            if let [first, others @ ..] = versions.as_slice() {
                namesakes.extend(others.iter().map(|other| (other.origin.id, *first)));
            }
        }
        Self(namesakes)
    }
}

/// The first copy of each content, so that the number of findings does not depend on their order.
fn distinct_versions<'a>(mut copies: Vec<&'a Entry<'a>>) -> Vec<&'a Entry<'a>> {
    // Hooks are created in turn, and often share a name on purpose.
    copies.retain(|entry| !helm::is_hook(entry.json));
    let mut seen = HashSet::new();
    copies.retain(|entry| seen.insert(entry.json));
    copies
}

/// `None` for an object from a cluster.
pub(crate) fn of(entry: &Entry, namesakes: &Namesakes, deployers: &Deployers) -> Option<Facts> {
    let Written { file, object, indices: (_, index) } = entry.written?;
    let line = |offset| file.manifest.source.position(offset).0;
    let text = file.manifest.source.text();
    let repeated_keys = object.repeated_keys.iter();
    let repeated_keys = repeated_keys.filter(|key| !differs_by_release_name(text, &key.between));
    let repeated_keys = repeated_keys.map(|key| RepeatedKey {
        path: key.path.clone(),
        lines_above: line(key.between.end).saturating_sub(line(key.between.start)),
    });
    let namesake = namesakes.0.get(&entry.origin.id);
    let placement = &file.placement;
    // A patch may take the variable out, or opt the object out.
    let is_as_written = entry.origin.completeness < Completeness::Patched;
    Some(Facts {
        is_applied: entry.role == Role::Subject,
        is_printed_by_helm: placement.rendered.is_none()
            && helm::source_of(&text[object.document()]).is_some_and(helm::is_template),
        may_be_sample: deployers.may_be_sample(placement),
        is_in_unrendered_chart: placement.is_template,
        has_server_side_application_set: deployers.has_server_side_application_set,
        repeated_keys: repeated_keys.collect(),
        namesake: namesake.and_then(|other| Some(Namesake { id: other.origin.id? })),
        variables: placement.variables.clone().filter(|_| is_as_written),
        build: placement.build.clone(),
        pointed_at: placement.pointed_at.get(&index).cloned().unwrap_or_default(),
        appliers: placement.appliers.clone(),
        random_fields: placement.random_fields.get(&index).cloned().unwrap_or_default(),
    })
}

/// Compares the two entries at the ends of `between`.
fn differs_by_release_name(text: &str, between: &Range<usize>) -> bool {
    let [lost, kept] =
        [between.start, between.end].map(|start| text[start..].lines().next().unwrap_or_default());
    helm::differ_only_by_release(lost, kept)
}
