use pitfall_sdk::prelude::*;

use crate::compare::Record;
use crate::update::Update;

pub const CODE: Code = Code::deny(
    "on-delete-over-defaults",
    "A StatefulSet with the default update strategy turns to `OnDelete`.",
)
.only_in(&[Venue::Files])
.evidence(Evidence::Reproduced);

pub fn check(update: &Update, report: &mut Report) -> Checked {
    let [old, new, applied] =
        [&update.old, &update.new, &update.applied].map(|object| &object["spec"]["updateStrategy"]);
    let is_defaulted = applied["rollingUpdate"].is_null()
        && match update.record {
            // The API server fills it in only where the type is left out too.
            Record::OldManifest => old["type"].is_null() && update.is_old_whole(),
            _ => old["rollingUpdate"]["partition"] == 0,
        };
    // A client-side apply takes a null as an order to remove the field.
    if new["type"] != "OnDelete" || !is_defaulted || new.get("rollingUpdate").is_some() {
        return Ok(());
    }
    let problem = "becomes OnDelete, but the stored StatefulSet has a defaulted rollingUpdate. An \
                   apply keeps that, and the API server then refuses the change.";
    let remedy = "First run `kubectl patch statefulset NAME -p \
                  '{\"spec\":{\"updateStrategy\":{\"type\":\"OnDelete\",\"rollingUpdate\":null}}}'`.";
    // A file cannot show that this patch was made.
    let is_certain = matches!(update.record, Record::Annotation | Record::ManagedFields);
    let path = path!["spec", "updateStrategy", "type"];
    report.add(CODE, path, problem, remedy).certain_if(is_certain).by_omission();
    Ok(())
}
