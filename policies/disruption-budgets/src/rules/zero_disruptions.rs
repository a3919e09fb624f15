use pitfall_sdk::origin::Closeness;
use pitfall_sdk::prelude::*;
use pitfall_workloads::{Amount, Workload};

use crate::budget::{Budget, is_drained};

pub const CODE: Code =
    Code::warn("zero-disruptions", "`maxUnavailable` is 0, or `minAvailable` is 100%.")
        .evidence(Evidence::Reproduced);

pub fn check(
    budget: &Budget,
    request: &Request,
    cluster: &Cluster,
    report: &mut Report,
) -> Checked {
    let (field, amount) = match (budget.min_available, budget.max_unavailable) {
        _ if budget.is_operators => return Ok(()),
        (_, Lenient::Given(amount)) if amount.is_zero() => ("maxUnavailable", amount),
        (Lenient::Given(amount @ Amount::Percent(100)), _) => ("minAvailable", amount),
        _ => return Ok(()),
    };
    let workloads = cluster.neighbours::<Workload>(request)?.optional();
    let covered = budget.covered_anywhere(request, cluster)?;
    // People protect a Job this way, and the drain goes on when the Job ends.
    let held = covered.iter().filter(|workload| is_drained(workload) && !workload.is_transient);
    let held: Vec<_> = held.collect();
    let covers_nothing = workloads.selected_by(&budget.selector).is_certainly_absent();
    if covers_nothing || (held.is_empty() && !covered.is_empty()) {
        return Ok(());
    }
    let finding = report.add(
        CODE,
        path!["spec", field],
        format!(
            "is {amount}, so no healthy pod that it selects can be evicted, and a drain of their \
             nodes hangs."
        ),
        "Give the budget maxUnavailable: 1 instead, unless you mean to forbid evictions.",
    );
    for workload in held.into_iter().filter(|workload| workload.closeness() > Closeness::Apart) {
        finding.pointing_at(workload, workload.labels_path(), "its pods are held");
    }
    Ok(())
}
