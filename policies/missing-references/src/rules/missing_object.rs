use pitfall_references::kinds::APP_PROJECT;
use pitfall_references::{Reason, Wanted};
use pitfall_sdk::prelude::*;
use pitfall_workloads::Owner;
use serde_json::Value;

use super::Review;
use crate::references::{self, Found, Reference};

pub const CODE: Code = Code::warn(
    "missing-object",
    "A resource names a source, issuer, store, project or Secret that is not there.",
)
.only_in(Venue::OFFLINE)
.evidence(Evidence::FromReports);

pub fn check(review: Review, report: &mut Report) -> Checked {
    let Review { request, settings, .. } = review;
    let is_for_request =
        |row: &Reference| row.kind == request.kind.kind && row.group == request.kind.group;
    let rows: Vec<_> = references::all(&settings.references).filter(is_for_request).collect();
    // What a controller made has its fault in the owner.
    if rows.is_empty() || Owner::exists_for(&request.object)? {
        return Ok(());
    }
    let (object, metadata) = (request.object.read_whole::<Value>()?, request.object.metadata()?);
    if object["spec"]["suspend"] == true {
        return Ok(());
    }
    for row in rows {
        for Found { wanted, path, is_required } in row.find(&object, &metadata.namespace) {
            // A project lives beside Argo CD itself, wherever the Application is.
            let is_elsewhere = wanted.api == APP_PROJECT
                && review.inventory().holds(Wanted { namespace: "", ..wanted });
            if !is_required || is_elsewhere {
                continue;
            }
            // Certificates and credentials are made by hand, and named after what they serve.
            let missing = review
                .missing(wanted)
                .filter(|missing| missing.reason() != Some(Reason::OwnPrefix));
            if let Some(missing) = missing {
                missing.report(CODE, path, row.consequence, report);
            }
        }
    }
    Ok(())
}
