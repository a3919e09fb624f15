//! Narrows a run to what a change brings.

use std::collections::{HashMap, HashSet};
use std::hash::Hash;
use std::path::Path;

use pitfall_check::{Found, Outcome};
use pitfall_render::{Plan, Renderer, State};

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

/// Takes out of `outcome` what the state before the change had too. A file or a unit that has moved
/// keeps its faults, and a copy of it has new ones.
pub fn keep_new(outcome: &mut Outcome, before: Outcome) {
    let fault = |found: &Found| {
        (found.finding.policy, found.finding.fingerprint(), found.source_name().clone())
    };
    let unit =
        |found: &Found| found.rendering.as_ref().map(|own| (own.unit.clone(), own.with.clone()));
    let file = |found: &Found| found.place.as_ref().map(|place| place.file.clone());
    let folder =
        |found: &Found| file(found).and_then(|file| Some(Path::new(&file).parent()?.to_owned()));
    let (count, mut old) = (outcome.findings.len(), before.findings);
    let is_as_weighty = |old: &Found, new: &Found| old.finding.level >= new.finding.level;
    let new = &mut outcome.findings;
    cancel(
        new,
        &mut old,
        |found| (fault(found), unit(found).ok_or_else(|| file(found))),
        is_as_weighty,
    );
    cancel(
        new,
        &mut old,
        |found| (fault(found), unit(found).ok_or_else(|| folder(found))),
        is_as_weighty,
    );
    let units: HashSet<_> =
        outcome.units.iter().map(|own| (own.path.clone(), own.with.clone())).collect();
    old.retain(|found| {
        unit(found).map_or_else(|| is_gone(&file(found)), |own| !units.contains(&own))
    });
    cancel(new, &mut old, fault, is_as_weighty);
    outcome.tally.older = count - outcome.findings.len();

    for (new, mut old) in [(&mut outcome.errors, before.errors), (&mut outcome.notes, before.notes)]
    {
        cancel(new, &mut old, |remark| (remark.file.clone(), remark.message.clone()), |_, _| true);
        old.retain(|remark| is_gone(&remark.file));
        cancel(new, &mut old, |remark| remark.message.clone(), |_, _| true);
    }
    // What is not reported may well be there still.
    outcome.checked_files.clear();
}

fn is_gone(file: &Option<String>) -> bool {
    file.as_ref().is_some_and(|file| !Path::new(file).exists())
}

/// Removes the pairs of a new and an old item that have one key, if the old `covers` the new.
fn cancel<T, Key: Hash + Eq>(
    new: &mut Vec<T>,
    old: &mut Vec<T>,
    key: impl Fn(&T) -> Key,
    covers: impl Fn(&T, &T) -> bool,
) {
    let mut by_key = HashMap::<_, Vec<_>>::new();
    for item in old.drain(..) {
        by_key.entry(key(&item)).or_default().push(item);
    }
    for item in std::mem::take(new) {
        let earlier =
            by_key.get_mut(&key(&item)).and_then(|all| all.pop_if(|own| covers(own, &item)));
        if earlier.is_none() {
            new.push(item);
        }
    }
    old.extend(by_key.into_values().flatten());
}
