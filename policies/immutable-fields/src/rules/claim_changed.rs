use pitfall_sdk::prelude::*;

use crate::compare::Writers;
use crate::update::{Field, Update};

pub const CODE: Code = Code::deny(
    "claim-changed",
    "A claim's class, modes, source or volume changes, or its size while it is unbound.",
)
.only_in(&[Venue::Files])
.evidence(Evidence::Reproduced);

const FIELDS: &[Field] = &[
    ("spec.storageClassName", Writers::Cluster),
    ("spec.accessModes", Writers::AuthorOnly),
    ("spec.volumeMode", Writers::AuthorOnly),
    ("spec.selector", Writers::AuthorOnly),
    ("spec.volumeName", Writers::Cluster),
    // The API server copies each of these two into the other.
    ("spec.dataSource", Writers::Cluster),
    ("spec.dataSourceRef", Writers::Cluster),
];

pub fn check(update: &Update, report: &mut Report) -> Checked {
    let mut differences = update.differences(FIELDS);
    if update.old["status"]["phase"] == "Pending" && update.is_over_stored() {
        differences.extend(update.differences(&[("spec.resources.requests", Writers::AuthorOnly)]));
        let remedy = "It has no volume yet, so delete it and create it again.";
        update.refuse(report, CODE, differences, "an unbound claim cannot be changed", remedy);
    } else {
        let remedy = "Undo the change, or make a claim with a new name and copy the data. Deleting \
                      this one may delete its volume.";
        update.refuse(report, CODE, differences, "only the size of a claim can be changed", remedy);
    }
    Ok(())
}
