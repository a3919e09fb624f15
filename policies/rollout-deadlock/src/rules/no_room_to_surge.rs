use pitfall_sdk::prelude::*;
use pitfall_workloads::{Kind, Replicas};

use crate::exclusion::Cause;
use crate::places::Places;
use crate::replicas;
use crate::template::Template;

pub const CODE: Code = Code::deny(
    "no-room-to-surge",
    "An update needs an extra pod, and the old pods fill every node or zone that it may use.",
)
.evidence(Evidence::Reproduced);

pub fn check(template: &Template, replicas: &Replicas, bounds: &[Places], report: &mut Report) {
    let are_full = |places: &&Places| {
        places.exclusion.spans_revisions && replicas.count as usize == places.count
    };
    let Some(places) = bounds.iter().find(are_full) else { return };
    if !template.only_surges(replicas.count) {
        return;
    }
    let problem = format!(
        "{}, but {}. The new pod stays Pending, and no update ever finishes.",
        template.describe_surge(replicas.count),
        places.describe()
    );
    let mut remedy = template.stop_first_remedy().to_owned();
    if places.exclusion.cause == Cause::AntiAffinity && template.workload.kind == Kind::Deployment {
        remedy += " Once the running pods have matchLabelKeys: [pod-template-hash] in that term, \
                   none need stop first.";
    }
    let finding = template.add(report, CODE, template.workload.strategy_path(), &problem, &remedy);
    let stays_full = places.are_listed && places.exclusion.is_lasting;
    finding.identified_by("no room").certain_if(stays_full && template.is_updated_in_place());
    replicas::support(replicas, finding);
}
