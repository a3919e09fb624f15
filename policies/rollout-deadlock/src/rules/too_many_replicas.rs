use pitfall_sdk::prelude::*;
use pitfall_workloads::Replicas;

use crate::places::Places;
use crate::replicas;
use crate::template::Template;

pub const CODE: Code = Code::deny(
    "too-many-replicas",
    "A workload's pods exclude each other, and outnumber the nodes or zones that they may use.",
)
.evidence(Evidence::Reproduced);

pub fn report(template: &Template, replicas: &Replicas, places: &Places, report: &mut Report) {
    let problem = format!(
        "{}, but {}. The other pods stay Pending, so the workload is never fully ready.",
        replicas::describe(replicas),
        places.describe()
    );
    let remedy =
        format!("Run at most {}, or let it use more {}.", places.count, places.exclusion.place(2));
    let finding = template.add(report, CODE, path!["spec", "replicas"], &problem, &remedy);
    finding.identified_by("too many").certain_if(places.are_listed);
    replicas::support(replicas, finding);
}
