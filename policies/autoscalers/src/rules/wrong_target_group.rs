use pitfall_sdk::prelude::*;

use super::scalable_kinds;
use crate::horizontal::Horizontal;

pub const CODE: Code = Code::deny(
    "wrong-target-group",
    "The target's `apiVersion` names a group that lacks its kind.",
)
.evidence(Evidence::Reproduced);

pub fn check(autoscaler: &Neighbour<Horizontal>, report: &mut Report) {
    let target = &autoscaler.target;
    let meant = scalable_kinds().find(|api| target.kind.eq_ignore_ascii_case(api.kind));
    let Some(meant) = meant.filter(|api| api.group() != target.group()) else { return };
    let kind = meant.kind;
    let fault = match target.api_version.as_str() {
        "" => format!("is not set, and the core API group has no {kind}"),
        written => format!("is {}, whose API group has no {kind}", quote(written)),
    };
    let finding = report.add(
        CODE,
        Horizontal::target_path().at("apiVersion"),
        format!("{fault}, so the target is never found or scaled."),
        format!("Write {}.", meant.api_version),
    );
    finding.certain_if(autoscaler.api() == api::HORIZONTAL_POD_AUTOSCALER);
    if target.api_version.is_empty() {
        finding.by_omission();
    }
}
