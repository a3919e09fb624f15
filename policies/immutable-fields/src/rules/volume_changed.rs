use pitfall_sdk::prelude::*;

use crate::compare::Writers;
use crate::update::{Field, Update};

pub const CODE: Code = Code::deny("volume-changed", "A PersistentVolume's source or mode changes.")
    .only_in(&[Venue::Files])
    .evidence(Evidence::Reproduced);

const FIELDS: &[Field] = &[
    ("spec.csi", Writers::Mutators),
    ("spec.hostPath", Writers::AuthorOnly),
    ("spec.local", Writers::AuthorOnly),
    ("spec.nfs", Writers::AuthorOnly),
    ("spec.volumeMode", Writers::AuthorOnly),
];

pub fn check(update: &Update, report: &mut Report) -> Checked {
    let remedy = "Make a volume and a claim with new names. Before you delete the old ones, see that \
                  the reclaim policy is Retain.";
    let rule = "the source and mode of a volume cannot be changed";
    update.refuse(report, CODE, update.differences(FIELDS), rule, remedy);
    Ok(())
}
