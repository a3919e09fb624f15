use pitfall_sdk::prelude::*;

use crate::difference::{Change, Difference};
use crate::scalar::{quantity, show, text};
use crate::update::Update;

pub const CODE: Code = Code::deny("claim-shrunk", "A claim asks for less storage than before.")
    .only_in(&[Venue::Files])
    .evidence(Evidence::Reproduced);

pub fn check(update: &Update, report: &mut Report) -> Checked {
    let [old, new] =
        [&update.old, &update.new].map(|claim| &claim["spec"]["resources"]["requests"]["storage"]);
    let (Some(old_size), Some(new_size)) = (quantity(old), quantity(new)) else { return Ok(()) };
    let status = &update.old["status"];
    // After a failed expansion the request may come down again, to just above the capacity.
    let is_recovery =
        quantity(&status["capacity"]["storage"]).is_some_and(|capacity| new_size > capacity);
    let is_unbound = status["phase"] == "Pending" && update.is_over_stored();
    if new_size >= old_size || is_recovery || is_unbound {
        return Ok(());
    }
    let path = path!["spec", "resources", "requests", "storage"];
    let change = Change::Replaced(show(&path, old).zip(show(&path, new)));
    let remedy = format!(
        "Ask for {} or more. For a smaller volume, make a claim with a new name and copy the data.",
        quote(&text(old))
    );
    let differences = vec![Difference { path, change, doubt: None }];
    update.refuse(report, CODE, differences, "a claim cannot shrink", &remedy);
    Ok(())
}
