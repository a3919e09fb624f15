//! Tells once what several units have from one place.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::hash::Hash;

use pitfall_check::{Found, Outcome, Place};

pub fn merge_shared(outcome: &mut Outcome) {
    outcome.findings = merged(std::mem::take(&mut outcome.findings));
    outcome.accepted = merged(std::mem::take(&mut outcome.accepted));
    outcome.sort();
}

/// Each fault where it weighs most, with the other units that have it.
fn merged(mut findings: Vec<Found>) -> Vec<Found> {
    findings.sort_by_key(|found| Reverse(found.finding.level));
    let (mut told, mut first_of, mut seen) = (Vec::<Found>::new(), HashMap::new(), HashMap::new());
    for found in findings {
        let Some(unit) = found.rendering.as_ref().map(|rendering| rendering.unit_name()) else {
            told.push(found);
            continue;
        };
        // One line of a template or a patch can make several faults in one unit.
        let earlier = seen.entry((fault(&found), unit.clone())).or_insert(0);
        *earlier += 1;
        let first = *first_of.entry((fault(&found), *earlier)).or_insert(told.len());
        match told.get_mut(first).and_then(|first| first.rendering.as_mut()) {
            Some(rendering) => rendering.shared_with.push(unit),
            None => told.push(found),
        }
    }
    told
}

/// Equal for one fault under the names that several units give its object.
fn fault(found: &Found) -> impl Hash + Eq + use<> {
    let at =
        |place: &Option<Place>| place.as_ref().map(|own| (own.file.clone(), own.line, own.column));
    let related: Vec<_> = found.related.iter().map(|field| at(&field.place)).collect();
    let line = found.rendering.as_ref().and_then(|rendering| rendering.line.as_ref());
    let value = line.map(|line| line.text[line.value.clone()].to_owned());
    let last_key = found.finding.path.segments().last().cloned();
    (found.rule(), at(&found.place), last_key, value, related, found.object.kind.clone())
}
