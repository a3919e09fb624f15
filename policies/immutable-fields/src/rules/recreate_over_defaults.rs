use pitfall_apply::{Applied, Method};
use pitfall_sdk::prelude::*;

use crate::compare::Record;
use crate::update::Update;

pub const CODE: Code = Code::deny(
    "recreate-over-defaults",
    "A Deployment with the default rolling update turns to `Recreate` by server-side apply.",
)
.only_in(&[Venue::Files])
.evidence(Evidence::Reproduced);

pub fn check(update: &Update, report: &mut Report) -> Checked {
    let [old, new, applied] =
        [&update.old, &update.new, &update.applied].map(|object| &object["spec"]["strategy"]);
    let was_rolling = old["type"].is_null() || old["type"] == "RollingUpdate";
    // An apply that stated `rollingUpdate` owns it, and so the next one removes it.
    let is_defaulted = match update.record {
        Record::HelmRelease | Record::Missing => {
            ["maxSurge", "maxUnavailable"].iter().all(|key| old["rollingUpdate"][key] == "25%")
        }
        _ => applied["rollingUpdate"].is_null(),
    };
    if new["type"] != "Recreate" || !was_rolling || !is_defaulted || !update.is_old_whole() {
        return Ok(());
    }
    let applier = match Applied::of(update.request)? {
        Some(Applied { method: Method::ServerSide, by }) => Some(by),
        // The managers of a stored release would show server-side apply.
        Some(Applied { method: Method::Helm, .. }) if !update.has_managers() => None,
        Some(_) => return Ok(()),
        None => None,
    };
    let who =
        applier.as_ref().map_or("as in Flux and Helm 4".into(), |by| format!("which {by} uses"));
    let problem = format!(
        "becomes Recreate, but the stored Deployment has a defaulted rollingUpdate. Server-side \
         apply, {who}, keeps that, and the API server then refuses the change."
    );
    let remedy = "First run `kubectl patch deployment NAME -p \
                  '{\"spec\":{\"strategy\":{\"type\":\"Recreate\",\"rollingUpdate\":null}}}'`. A null \
                  in the manifest does not help.";
    // A file cannot show that this patch was made.
    let is_certain = applier.is_some() && update.record == Record::ManagedFields;
    report.add(CODE, path!["spec", "strategy", "type"], problem, remedy).certain_if(is_certain);
    Ok(())
}
