use pitfall_sdk::prelude::*;

use crate::claims::SharedClaim;
use crate::contention::Contention;
use crate::placement::HOST_NAME;
use crate::template::Template;

pub const CODE: Code = Code::deny(
    "read-write-once-pod",
    "Two pods of a workload need a ReadWriteOncePod claim at once.",
)
.only_in(Venue::OFFLINE)
.evidence(Evidence::Reproduced);

pub fn check(
    template: &Template,
    claims: &[SharedClaim],
    contention: &Contention,
    report: &mut Report,
) {
    let mut claims = claims.iter().map(|shared| &shared.claim);
    let Some(claim) = claims.find(|claim| claim.terms.has_mode("ReadWriteOncePod")) else { return };
    let harm = match contention {
        Contention::Surge(_) => "The new pod stays Pending, and no update ever finishes.",
        Contention::EveryNode if template.placement.listed_values(HOST_NAME) == Some(1) => return,
        _ => "Every pod but the first stays Pending.",
    };
    let fault = format!("{claim} is ReadWriteOncePod. {harm}");
    contention.report(template, CODE, &fault, report).identified_by(claim.to_string()).related(
        claim,
        path!["spec", "accessModes"],
        "one pod at a time",
    );
}
