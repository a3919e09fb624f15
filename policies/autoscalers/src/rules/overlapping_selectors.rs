use pitfall_sdk::prelude::*;

use crate::horizontal::Horizontal;
use crate::pods::Pods;

pub const CODE: Code = Code::deny(
    "overlapping-selectors",
    "The selector of one autoscaler's target matches the pods of another's.",
)
.only_in(Venue::OFFLINE)
.evidence(Evidence::Reproduced);

pub fn check(
    autoscaler: &Neighbour<Horizontal>,
    target: &Neighbour<Pods>,
    request: &Request,
    cluster: &Cluster,
    report: &mut Report,
) -> Checked {
    let workloads = cluster.neighbours::<Pods>(request)?.optional();
    let autoscalers = cluster.neighbours::<Horizontal>(request)?.optional();
    let caught = Pods::caught_by(target, &workloads);
    let catching = Pods::catching(target, &workloads);
    let overlaps = (caught.iter().map(|other| (other, target, other)))
        .chain(catching.iter().map(|other| (other, other, target)));

    for (other, selecting, selected) in overlaps {
        // An autoscaler that keeps one number needs no metrics.
        let needs_metrics = |each: &Horizontal| each.fixed_at.is_none();
        let mut rivals = Horizontal::of(other, &autoscalers).into_iter();
        let Some(rival) = rivals.find(|rival| needs_metrics(rival) || needs_metrics(autoscaler))
        else {
            continue;
        };
        report
            .add(
                CODE,
                Horizontal::target_path(),
                format!(
                    "leads to pods that {rival} scales too, because the selector of {selecting} \
                     matches the pods of {selected}. Both autoscalers stop scaling by their metrics."
                ),
                format!(
                    "Give the selector of {selecting} a label that only its own pods have. A \
                     selector cannot be changed, so create the workload anew."
                ),
            )
            .identified_by(rival.to_string())
            .related(&rival, Horizontal::target_path(), "the other autoscaler")
            .related(selecting, path!["spec", "selector"], "this selector")
            .related(selected, selected.labels_path(), "matches these labels");
        break;
    }
    Ok(())
}
