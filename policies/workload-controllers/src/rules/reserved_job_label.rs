use pitfall_sdk::prelude::*;
use pitfall_workloads::Workload;

pub const CODE: Code = Code::deny(
    "reserved-job-label",
    "A CronJob's pod template sets `job-name` or `controller-uid`, which each Job sets itself.",
)
.evidence(Evidence::Reproduced);

pub fn check(workload: &Workload, object: &Object, report: &mut Report) -> Checked {
    let is_manual: Lenient<bool> =
        object.read_at(&path!["spec", "jobTemplate", "spec", "manualSelector"])?;
    if is_manual.or(false) != Some(false) {
        return Ok(());
    }
    let written: Labels = object.read_at(&workload.labels_path())?;
    for key in workload.kind.added_labels().iter().filter(|key| written.has(key)) {
        report
            .add(
                CODE,
                workload.labels_path().at(*key),
                "must be each Job's own name or uid, which no template can know. The API server \
                 refuses every Job, which shows only when the first is due.",
                "Remove the label, or give it another key.",
            )
            .certain_if(workload.wants_pods());
    }
    Ok(())
}
