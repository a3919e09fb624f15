pub mod needs_every_pod;
pub mod no_number;
pub mod overlap;
pub mod uncountable_pods;
pub mod zero_disruptions;

use pitfall_sdk::prelude::*;

use crate::budget::Budget;

pub fn check(
    budget: &Neighbour<Budget>,
    request: &Request,
    cluster: &Cluster,
    report: &mut Report,
) -> Checked {
    // A patch may change its selector and both of its numbers.
    if budget.is_partial() {
        return Ok(());
    }
    no_number::check(budget, request, cluster, report)?;
    zero_disruptions::check(budget, request, cluster, report)?;
    if !budget.has_plain_selector() {
        return Ok(());
    }
    needs_every_pod::check(budget, request, cluster, report)?;
    overlap::check(budget, request, cluster, report)?;
    uncountable_pods::check(budget, request, cluster, report)
}
