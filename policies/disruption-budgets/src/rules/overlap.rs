use pitfall_sdk::prelude::*;
use pitfall_workloads::Workload;

use crate::budget::{Budget, is_drained};

pub const CODE: Code =
    Code::deny("overlap", "Two budgets select the same pods.").evidence(Evidence::Reproduced);

const HARM: &str = "A pod under two budgets cannot be evicted at all, so a drain hangs.";
const REMEDY: &str = "Keep one of the two budgets, or give them selectors that share no pod.";
/// For each workload. More would only repeat the point.
const MAX_RIVALS: usize = 10;

pub fn check(
    budget: &Neighbour<Budget>,
    request: &Request,
    cluster: &Cluster,
    report: &mut Report,
) -> Checked {
    if budget.is_operators {
        return Ok(());
    }
    let budgets = cluster.neighbours::<Budget>(request)?;
    let rivals_over = |labels: &Labels| {
        let all = budgets.selecting(labels).found().into_iter();
        let others = all.filter(|other| !other.is_version_of(budget) && !other.is_partial());
        others.filter(|other| !other.is_operators && other.has_plain_selector()).take(MAX_RIVALS)
    };
    let workloads = cluster.neighbours::<Workload>(request)?.optional();
    let mut covered = budget.covered(&workloads);
    covered.retain(|workload| is_drained(workload) && !workload.is_partial());
    covered.sort_by_key(|workload| (!workload.is_under_review(), workload.is_transient));

    let mut overlaps = Vec::new();
    for workload in &covered {
        overlaps.extend(rivals_over(&workload.labels).map(|rival| (rival, Some(workload))));
    }
    // Equal selectors overlap on whatever pods they are for.
    let equal =
        rivals_over(&budget.selector.sample()).filter(|rival| rival.selector == budget.selector);
    let equal: Vec<_> = equal.collect();
    if !equal.is_empty() && !budget.is_harmless(request, cluster)? {
        overlaps.extend(equal.into_iter().map(|rival| (rival, None)));
    }
    overlaps.sort_by_key(|(rival, _)| rival.metadata().name.clone());
    overlaps.dedup_by_key(|(rival, _)| rival.metadata().name.clone());

    for (rival, shared) in overlaps {
        let problem = match shared {
            Some(workload) => {
                format!("selects the pods of {workload}, as that of {rival} does. {HARM}")
            }
            None => format!("is the same as that of {rival}. {HARM}"),
        };
        let finding = report.add(CODE, path!["spec", "selector"], problem, REMEDY);
        finding.identified_by(rival.to_string());
        finding.related(&rival, path!["spec", "selector"], "the other budget");
        if let Some(workload) = shared {
            finding.pointing_at(workload, workload.labels_path(), "both select these");
            finding.certain_if(!workload.is_transient);
            if rival.selector != budget.selector {
                finding.resting_on(workload);
            }
        } else {
            finding.certain_if(!workloads.selected_by(&budget.selector).is_certainly_absent());
        }
    }
    Ok(())
}
