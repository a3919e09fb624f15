//! Tells a fault between objects once, where the check of each finds it.

use std::cmp::Reverse;
use std::collections::{BTreeSet, HashMap};

use crate::Found;

/// Of the findings of one code among the same objects, keeps those on one of them: where it weighs
/// most, then where it is told directly, then by name.
pub(crate) fn tell_once(findings: &mut Vec<Found>) {
    let mut preferred: Vec<_> = findings.iter().enumerate().collect();
    preferred.sort_by_key(|(_, Found { finding, object, .. })| {
        (Reverse(finding.level), finding.is_on_behalf, object, &finding.problem)
    });

    let (mut told_on, mut repeated) = (HashMap::new(), BTreeSet::new());
    for (position, Found { finding, id, .. }) in preferred {
        let others: Vec<_> = finding.related.iter().filter_map(|related| related.id).collect();
        let Some(&first) = others.first() else { continue };
        // Two objects may each name the other, and give different witnesses.
        let pair = BTreeSet::from([*id, first]);
        let all = others.into_iter().chain([*id]).collect();
        let faults = if finding.is_on_behalf { vec![all] } else { vec![all, pair] };
        for parties in faults {
            if told_on.entry((finding.policy, finding.code, parties)).or_insert(id) != &id {
                repeated.insert(position);
            }
        }
    }
    let all = std::mem::take(findings).into_iter().enumerate();
    findings
        .extend(all.filter(|(position, _)| !repeated.contains(position)).map(|(_, found)| found));
}
