//! Tells a fault between two objects once, where the check of each finds it.

use std::cmp::Reverse;
use std::collections::HashSet;

use crate::Found;

/// Of two findings of one code that point at each other's objects, keeps the weightier, or else
/// the first. `findings` must be in their final order.
pub(crate) fn tell_once(findings: &mut Vec<Found>) {
    let mut by_weight: Vec<_> = findings.iter().enumerate().collect();
    by_weight.sort_by_key(|(_, found)| Reverse(found.finding.level));

    let (mut told, mut repeated) = (HashSet::new(), HashSet::new());
    for (position, Found { finding, id, .. }) in by_weight {
        let Some(other) = finding.related.first().and_then(|related| related.id) else { continue };
        if told.contains(&(finding.policy, finding.code, other, *id)) {
            repeated.insert(position);
        } else {
            told.insert((finding.policy, finding.code, *id, other));
        }
    }
    let all = std::mem::take(findings).into_iter().enumerate();
    findings
        .extend(all.filter(|(position, _)| !repeated.contains(position)).map(|(_, found)| found));
}
