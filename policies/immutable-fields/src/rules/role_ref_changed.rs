use pitfall_sdk::prelude::*;

use crate::compare::Writers;
use crate::update::Update;

pub const CODE: Code = Code::deny("role-ref-changed", "A binding names another role.")
    .only_in(&[Venue::Files])
    .evidence(Evidence::Reproduced);

pub fn check(update: &Update, report: &mut Report) -> Checked {
    let differences = update.differences(&[("roleRef", Writers::AuthorOnly)]);
    let remedy = "Give the binding a new name, and remove the old one afterwards. `kubectl auth \
                  reconcile` replaces it under the same name.";
    update.refuse(report, CODE, differences, "a binding cannot be pointed at another role", remedy);
    Ok(())
}
