use pitfall_sdk::prelude::*;

use crate::compare::Writers;
use crate::schema::ends_with;
use crate::update::{Field, Update};

pub const CODE: Code = Code::deny(
    "stateful-set-changed",
    "A StatefulSet's claim templates, `serviceName` or `podManagementPolicy` change.",
)
.only_in(&[Venue::Files])
.evidence(Evidence::Reproduced);

const FIELDS: &[Field] = &[
    ("spec.volumeClaimTemplates", Writers::AuthorOnly),
    ("spec.serviceName", Writers::AuthorOnly),
    ("spec.podManagementPolicy", Writers::AuthorOnly),
];

const RECREATE: &str = "`kubectl delete statefulset NAME --cascade=orphan`, which keeps its pods \
                        and claims, and apply it again";

pub fn check(update: &Update, report: &mut Report) -> Checked {
    let differences = update.differences(FIELDS);
    let remedy = if differences.iter().any(|own| ends_with(&own.path, "requests.storage")) {
        format!(
            "To grow the volumes, raise the request of each existing claim. Then run {RECREATE}."
        )
    } else {
        format!("Undo the change, or run {RECREATE}. Existing claims stay as they are.")
    };
    update.refuse(
        report,
        CODE,
        differences,
        "that field of a StatefulSet cannot be changed",
        &remedy,
    );
    Ok(())
}
