use pitfall_sdk::prelude::*;
use pitfall_workloads::Strategy;

use crate::exclusion::Exclusion;
use crate::placement::HOST_NAME;
use crate::template::Template;

pub const CODE: Code = Code::deny(
    "daemonset-surge",
    "A DaemonSet starts each new pod beside the old one, and the two cannot share a node.",
)
.evidence(Evidence::Reproduced);

pub fn check(template: &Template, exclusions: &[Exclusion], report: &mut Report) {
    let Some(Strategy::NodeByNode { max_surge, .. }) = template.strategy else { return };
    let blocks = |found: &&Exclusion| found.topology_key == HOST_NAME && found.spans_revisions;
    let Some(exclusion) = exclusions.iter().find(blocks).filter(|_| !max_surge.is_zero()) else {
        return;
    };
    let path = template.workload.strategy_path().join(&path!["rollingUpdate", "maxSurge"]);
    let problem = format!(
        "is {max_surge}, so each new pod must start beside the old one, but {} allows one pod per \
         node. The new pod stays Pending, and no update ever finishes.",
        exclusion.cause
    );
    template
        .add(report, CODE, path, &problem, template.stop_first_remedy())
        .identified_by("surge")
        .certain_if(exclusion.is_lasting);
}
