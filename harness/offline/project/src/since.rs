//! Narrows a run to what a change brings.

use std::collections::{HashMap, HashSet};
use std::hash::Hash;

use pitfall_check::{Found, Outcome};
use pitfall_render::{Plan, Renderer, State};
use pitfall_sdk::Level;

/// Renders the units that are not the same in both states.
pub(crate) fn render_touched(
    new: &mut Plan,
    old: &mut Plan,
    renderer: &Renderer,
    progress: &(dyn Fn(usize, usize) + Sync),
) {
    let signatures =
        |plan: &Plan| Vec::from_iter(plan.units.iter().map(|unit| unit.signature(&plan.tree)));
    let (of_new, of_old) = (signatures(new), signatures(old));
    for (plan, own, others) in [(&mut *new, &of_new, &of_old), (&mut *old, &of_old, &of_new)] {
        let others: HashSet<_> = others.iter().collect();
        let is_waiting = |&position: &usize| {
            matches!(plan.units[position].state, State::Deferred)
                && !others.contains(&own[position])
        };
        let touched: Vec<_> = (0..plan.units.len()).filter(is_waiting).collect();
        plan.render(&touched, renderer, progress);
    }
    new.share_random_values(old, renderer);
}

/// Takes out of `outcome` what the state before the change had too.
pub fn keep_new(outcome: &mut Outcome, mut before: Outcome) {
    let fault =
        |found: &Found| (found.finding.policy, found.finding.fingerprint(), found.object.clone());
    let in_place = |found: &Found| {
        let unit = found.rendering.as_ref().map(|own| (own.unit.clone(), own.with.clone()));
        (fault(found), unit.ok_or_else(|| found.place.as_ref().map(|place| place.file.clone())))
    };
    let count = outcome.findings.len();
    // A file that has moved keeps its faults, and a copy of it has new ones.
    cancel(&mut outcome.findings, &mut before.findings, in_place);
    cancel(&mut outcome.findings, &mut before.findings, fault);
    outcome.tally.older = count - outcome.findings.len();

    let errors: HashSet<_> =
        before.errors.iter().map(|error| (&error.file, &error.message)).collect();
    outcome.errors.retain(|error| !errors.contains(&(&error.file, &error.message)));
    let notes: HashSet<_> = before.notes.iter().map(|note| (&note.file, &note.message)).collect();
    outcome.notes.retain(|note| !notes.contains(&(&note.file, &note.message)));
    // What is not reported may well be there still.
    outcome.checked_files.clear();
}

/// Removes the pairs that have one key, unless the new one weighs more.
fn cancel<Key: Hash + Eq>(new: &mut Vec<Found>, old: &mut Vec<Found>, key: impl Fn(&Found) -> Key) {
    let mut by_key = HashMap::<_, Vec<_>>::new();
    for found in old.drain(..) {
        by_key.entry(key(&found)).or_default().push(found);
    }
    for found in std::mem::take(new) {
        let is_as_weighty = |earlier: &mut Found| {
            earlier.finding.level == Level::Deny || found.finding.level == Level::Warn
        };
        let earlier = by_key.get_mut(&key(&found)).and_then(|all| all.pop_if(is_as_weighty));
        if earlier.is_none() {
            new.push(found);
        }
    }
    old.extend(by_key.into_values().flatten());
}
