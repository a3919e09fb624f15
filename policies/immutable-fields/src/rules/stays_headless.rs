use pitfall_sdk::prelude::*;

use crate::update::Update;

pub const CODE: Code =
    Code::warn("stays-headless", "A headless Service loses `clusterIP: None`, and stays headless.")
        .only_in(&[Venue::Files])
        .evidence(Evidence::Reproduced);

pub fn check(update: &Update, report: &mut Report) -> Checked {
    let (old, new) = (&update.old["spec"], &update.new["spec"]);
    let is_left_out = new["clusterIP"].is_null() || new["clusterIP"] == "";
    if old["clusterIP"] != "None" || !is_left_out || new["type"] == "ExternalName" {
        return Ok(());
    }
    let problem = match new["type"].as_str() {
        Some(kind @ ("LoadBalancer" | "NodePort")) => format!(
            "is left out, but the stored Service stays headless, which a {kind} cannot be, so the \
             API server refuses it."
        ),
        _ => "is left out, but the stored Service stays headless: the apply succeeds, and it gets \
              no address."
            .into(),
    };
    let remedy = "Delete the Service first, or give it a new name. If it should stay headless, keep \
                  `clusterIP: None`.";
    report.add(CODE, path!["spec", "clusterIP"], problem, remedy).by_omission();
    Ok(())
}
