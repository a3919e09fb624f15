use pitfall_sdk::prelude::*;

use crate::compare::Writers;
use crate::update::Update;

pub const CODE: Code = Code::deny("secret-type-changed", "A Secret's `type` changes.")
    .only_in(&[Venue::Files])
    .evidence(Evidence::Reproduced);

pub fn check(update: &Update, report: &mut Report) -> Checked {
    let differences = update.differences(&[("type", Writers::AuthorOnly)]);
    let remedy = "Give the Secret a new name, or delete it first.";
    update.refuse(report, CODE, differences, "the type of a Secret cannot be changed", remedy);
    Ok(())
}
