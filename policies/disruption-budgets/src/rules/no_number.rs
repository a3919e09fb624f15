use pitfall_sdk::prelude::*;

use crate::budget::Budget;

pub const CODE: Code =
    Code::deny("no-number", "A budget has neither `minAvailable` nor `maxUnavailable`.")
        .evidence(Evidence::Reproduced);

pub fn check(
    budget: &Budget,
    request: &Request,
    cluster: &Cluster,
    report: &mut Report,
) -> Checked {
    if !budget.min_available.is_absent() || !budget.max_unavailable.is_absent() {
        return Ok(());
    }
    // The fault is in the budget alone, so admission spends no look-up on excuses.
    if cluster.venue() != Venue::Admission && budget.is_harmless(request, cluster)? {
        return Ok(());
    }
    report
        .add(
            CODE,
            path!["spec"],
            "has neither minAvailable nor maxUnavailable, so no healthy pod that it selects can \
             be evicted, and a drain of their nodes hangs.",
            "Set maxUnavailable: 1. A chart leaves both out when it tests a value that is 0 or unset.",
        )
        .by_omission();
    Ok(())
}
