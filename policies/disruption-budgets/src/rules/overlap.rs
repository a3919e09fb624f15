use pitfall_sdk::prelude::*;
use pitfall_workloads::Workload;

use crate::budget::{Budget, is_drained};

pub const CODE: Code =
    Code::deny("overlap", "Two budgets select the same pods.").evidence(Evidence::Reproduced);

const HARM: &str = "A pod under two budgets cannot be evicted at all, so a drain hangs.";
const REMEDY: &str = "Keep one of the two budgets, or give them selectors that share no pod.";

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
    let others_over = |labels: &Labels| {
        let others = budgets.selecting(labels).found().into_iter();
        others.filter(|other| {
            !other.is_version_of(budget) && !other.is_operators && !other.is_partial()
        })
    };
    let workloads = cluster.neighbours::<Workload>(request)?.optional();
    let covered = budget.covered(&workloads);
    let shared = (covered.iter().filter(|workload| is_drained(workload) && !workload.is_partial()))
        .filter_map(|workload| Some((workload, others_over(&workload.labels).next()?)));
    let surest = shared.min_by_key(|(workload, other)| {
        let closeness = workload.closeness().min(other.closeness());
        (!workload.is_under_review(), std::cmp::Reverse(closeness), workload.is_transient)
    });

    if let Some((workload, other)) = surest {
        let problem = format!("selects the pods of {workload}, and so does {other}. {HARM}");
        report
            .add(CODE, path!["spec", "selector"], problem, REMEDY)
            .related(&other, path!["spec", "selector"], "the other budget")
            .related(workload, workload.labels_path(), "both select these")
            .certain_if(!workload.is_transient);
    } else if covered.is_empty() {
        // Equal selectors overlap on whatever pods they are for.
        let mut others = others_over(&budget.selector.sample());
        let Some(other) = others.find(|other| other.selector == budget.selector) else {
            return Ok(());
        };
        report
            .add(
                CODE,
                path!["spec", "selector"],
                format!("is the same as in {other}. {HARM}"),
                REMEDY,
            )
            .related(&other, path!["spec", "selector"], "the other budget")
            .certain_if(!workloads.selected_by(&budget.selector).is_certainly_absent());
    }
    Ok(())
}
