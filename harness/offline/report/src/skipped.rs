//! Sums up the skipped checks in two lines at most, however many policies ran.

use std::collections::BTreeSet;

use pitfall_check::{Obstacle, Skipped};
use pitfall_sdk::text::enumerate;

/// One line for the kinds that were not supplied, and one for what could not be had or read. That a new
/// object has no old version is nothing that the user can change, so it gets none.
pub(crate) fn lines(skipped: &[Skipped]) -> Vec<String> {
    let (mut unsupplied, mut withheld) = (Vec::new(), Vec::new());
    for Skipped { policy, reason, obstacle } in skipped {
        match obstacle {
            Obstacle::NotSupplied { kind } => unsupplied.push((policy.as_str(), *kind)),
            Obstacle::Withheld | Obstacle::Unreadable => {
                withheld.push((policy.as_str(), reason.as_str()))
            }
            Obstacle::NoOldVersion => {}
        }
    }
    let unsupplied = summed_up(unsupplied).map(|(policies, kinds)| {
        format!(
            "Skipped checks of {policies}: no {} was supplied. Add the other objects with \
             --context, or pass --live.",
            enumerate(kinds).replace(" and ", " or ")
        )
    });
    let withheld = summed_up(withheld).map(|(policies, reasons)| {
        const MAX_REASONS: usize = 3;
        let shown = Vec::from_iter(reasons.iter().take(MAX_REASONS).copied()).join("; ");
        match reasons.len().saturating_sub(MAX_REASONS) {
            0 => format!("Skipped checks of {policies}: {shown}."),
            more => format!(
                "Skipped checks of {policies}: {shown}; and {more} more, which --format json lists."
            ),
        }
    });
    unsupplied.into_iter().chain(withheld).collect()
}

fn summed_up<'a>(skipped: Vec<(&str, &'a str)>) -> Option<(String, BTreeSet<&'a str>)> {
    let (policies, causes): (BTreeSet<_>, BTreeSet<_>) = skipped.into_iter().unzip();
    (!policies.is_empty()).then(|| (enumerate(policies), causes))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_number_of_policies_and_reasons_make_two_lines() {
        let skipped = |policy: usize, obstacle| Skipped {
            policy: format!("p{policy}"),
            reason: format!("r{policy}"),
            obstacle,
        };
        let mut all = vec![skipped(9, Obstacle::NoOldVersion)];
        assert_eq!(lines(&all), [""; 0]);
        for policy in 0..7 {
            let kind = ["Service", "Namespace"][policy % 2];
            all.push(skipped(policy, Obstacle::NotSupplied { kind }));
        }
        all.extend((0..5).map(|policy| skipped(policy, Obstacle::Withheld)));
        assert_eq!(
            lines(&all),
            [
                "Skipped checks of p0, p1, p2, p3, p4 and 2 more: no Namespace or Service was \
                 supplied. Add the other objects with --context, or pass --live.",
                "Skipped checks of p0, p1, p2, p3 and p4: r0; r1; r2; and 2 more, which \
                 --format json lists.",
            ]
        );
    }
}
