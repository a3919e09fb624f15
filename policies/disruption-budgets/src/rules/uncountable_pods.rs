use pitfall_sdk::prelude::*;
use pitfall_workloads::{Amount, Kind, Workload};

use crate::budget::Budget;

pub const CODE: Code = Code::deny(
    "uncountable-pods",
    "A budget that has to count its pods selects some of a DaemonSet, of a Job, or of no owner.",
)
.evidence(Evidence::Reproduced);

pub fn check(
    budget: &Budget,
    request: &Request,
    cluster: &Cluster,
    report: &mut Report,
) -> Checked {
    let setting = match (budget.min_available, budget.max_unavailable) {
        (_, Lenient::Given(_)) => "maxUnavailable",
        (Lenient::Given(Amount::Percent(_)), _) => "a percentage",
        _ => return Ok(()),
    };
    let workloads = cluster.neighbours::<Workload>(request)?;
    let mut covered = budget.covered(&workloads);
    covered.retain(|workload| workload.wants_pods() && !workload.is_partial());
    covered.sort_by_key(|workload| !workload.is_under_review());
    let scalable = covered.iter().find(|workload| workload.kind.is_scalable());
    let is_culprit = |workload: &&Neighbour<Workload>| match workload.kind {
        Kind::DaemonSet => scalable.is_some(),
        // People protect a Job with a budget of its own that allows nothing.
        Kind::Job | Kind::CronJob => {
            scalable.is_some() || !budget.max_unavailable.given().is_some_and(|most| most.is_zero())
        }
        _ => false,
    };

    for culprit in covered.iter().filter(is_culprit) {
        let victim = scalable.map_or("they".into(), |workload| format!("the pods of {workload}"));
        let problem = format!(
            "selects the pods of {culprit}, which a budget with {setting} cannot count. While one \
             exists the budget fails, so {victim} cannot be evicted and a drain hangs."
        );
        let remedy = format!(
            "Change a selected label on the pods of {culprit}, or give the budget a whole number \
             as minAvailable."
        );
        let finding = report.add(CODE, path!["spec", "selector"], problem, remedy);
        finding.identified_by(culprit.to_string());
        finding.related(culprit, culprit.labels_path(), "these cannot be counted");
        // A Job's pods may be cleaned up before any drain.
        finding.certain_if(!culprit.is_transient);
        if let Some(workload) = scalable {
            finding.related(workload, workload.labels_path(), "its pods are held");
        }
    }
    if let Some(pod) = covered.iter().find(|pod| is_ownerless(pod) && !pod.is_transient)
        && budget.covered(&workloads.anywhere()).iter().all(|other| is_ownerless(other))
    {
        let problem = format!(
            "selects only pods without an owner, such as {pod}, which a budget with {setting} \
             does not count. It allows no eviction, so a drain hangs."
        );
        report
            .add(
                CODE,
                path!["spec", "selector"],
                problem,
                "Give the budget a whole number as minAvailable.",
            )
            .related(pod, pod.labels_path(), "it has no owner")
            .certain_if(false);
    }
    Ok(())
}

fn is_ownerless(workload: &Workload) -> bool {
    workload.kind == Kind::Pod && workload.controller.is_none()
}
