use pitfall_sdk::prelude::*;

use crate::compare::Writers;
use crate::update::Update;

pub const CODE: Code = Code::deny(
    "selector-changed",
    "The selector of a Deployment, StatefulSet, DaemonSet or ReplicaSet changes.",
)
.only_in(&[Venue::Files])
.evidence(Evidence::Reproduced);

pub fn check(update: &Update, report: &mut Report) -> Checked {
    let differences = update.differences(&[("spec.selector", Writers::AuthorOnly)]);
    let remedy = format!(
        "Leave the selector as it was: the pods may have more labels than it names. Otherwise \
         delete the {} first, which stops its pods, or give it a new name.",
        update.kind()
    );
    update.refuse(report, CODE, differences, "a selector cannot be changed", &remedy);
    Ok(())
}
