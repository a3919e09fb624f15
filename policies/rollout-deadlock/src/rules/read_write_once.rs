use pitfall_sdk::prelude::*;
use pitfall_sdk::text::enumerate;

use crate::attachment::is_moving_disk;
use crate::claims::SharedClaim;
use crate::contention::Contention;
use crate::nodes;
use crate::placement::HOST_NAME;
use crate::template::Template;

pub const CODE: Code = Code::warn(
    "read-write-once",
    "Two pods of a workload need a ReadWriteOnce claim at once, and may land on different nodes.",
)
.only_in(Venue::OFFLINE)
.evidence(Evidence::Reproduced);

pub fn check(
    template: &Template,
    claims: &[SharedClaim],
    contention: &Contention,
    report: &mut Report,
) -> Checked {
    let mut disks = Vec::new();
    for SharedClaim { claim, is_mounted } in claims {
        if *is_mounted
            && claim.terms.has_only_mode("ReadWriteOnce")
            && is_moving_disk(claim, template)?
        {
            disks.push(claim);
        }
    }
    if disks.is_empty() || may_stay_on_one_node(template)? {
        return Ok(());
    }
    let harm = match contention {
        Contention::Surge(_) => {
            "If the new pod lands on another node it cannot attach the disk, and the update hangs."
        }
        _ => "A pod that lands on a second node cannot attach the disk, and never starts.",
    };
    let verb = if disks.len() == 1 { "is" } else { "are" };
    let fault = format!("{} {verb} ReadWriteOnce. {harm}", enumerate(&disks));
    let finding = contention.report(template, CODE, &fault, report);
    finding.identified_by("one node");
    for claim in disks {
        finding.related(claim, path!["spec", "accessModes"], "one node at a time");
    }
    Ok(())
}

fn may_stay_on_one_node(template: &Template) -> Result<bool, Unreadable> {
    let placement = &template.placement;
    Ok(placement.is_unknown
        || placement.follows_other_pods()
        || placement.listed_values(HOST_NAME) == Some(1)
        || nodes::count_values(template, HOST_NAME)? == Some(1))
}
