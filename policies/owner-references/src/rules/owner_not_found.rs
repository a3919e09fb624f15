use pitfall_sdk::prelude::*;

use crate::reference::{Dangling, Reference, Sign};

pub const CODE: Code = Code::warn(
    "owner-not-found",
    "No object has the uid of an object's owner, so the garbage collector deletes the object.",
)
.only_in(Venue::OFFLINE)
.evidence(Evidence::Reproduced);

/// They come and go while an audit lists one kind after another.
const SHORT_LIVED: [Api; 3] = [api::POD, api::REPLICA_SET, api::JOB];

/// `dangling` holds all of the object's references.
pub fn check(dangling: &[Dangling], request: &Request, report: &mut Report) {
    let Some(Dangling { reference, sign }) = dangling.first() else { return };
    let (fact, namesake) = match sign {
        Sign::NotListed if SHORT_LIVED.iter().any(|kind| request.is(*kind)) => return,
        Sign::NotListed => ("by a uid that the cluster does not have", None),
        Sign::Namesake(other) if other.has_uid => ("by another uid than it has here", Some(other)),
        Sign::Namesake(other) => {
            ("by a uid, and it gets a new one wherever it is created", Some(other))
        }
        Sign::Elsewhere { .. } => return,
    };
    let problem = format!(
        "names {reference} {fact}. The garbage collector deletes this {} when it finds no owner.",
        request.kind
    );
    let remedy = "Remove the reference from an object that is exported or restored, or give it the \
                  uid of the stored owner.";
    let finding = report.add(CODE, Reference::path(0), problem, remedy);
    if let Some(id) = namesake.and_then(|other| other.origin.id) {
        finding.pointing_at_origin(id, path!["metadata", "name"], "the object of that name");
    }
}
