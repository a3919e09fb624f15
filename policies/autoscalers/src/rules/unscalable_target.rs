use pitfall_sdk::prelude::*;
use pitfall_workloads::KINDS;

use super::{scalable_kinds, workload_kind};
use crate::horizontal::Horizontal;

pub const CODE: Code = Code::deny(
    "unscalable-target",
    "The target is a built-in kind that has no replicas, or a misspelt kind.",
)
.evidence(Evidence::Reproduced);

pub fn check(autoscaler: &Neighbour<Horizontal>, report: &mut Report) {
    let target = &autoscaler.target;
    let is_named = |api: &Api| target.kind.eq_ignore_ascii_case(api.kind);
    let has_wrong_group =
        scalable_kinds().any(|api| is_named(&api) && api.group() != target.group());
    if target.kind.is_empty() || has_wrong_group || workload_kind(target).is_some() {
        return;
    }
    let written = quote(&target.kind);
    let meant = nearest(&target.kind, scalable_kinds().map(|api| api.kind));
    let (fault, remedy) = match meant {
        None if KINDS.iter().any(is_named) => (
            format!("is {written}, which has no replicas to set"),
            "Scale a Deployment or a StatefulSet, or remove the autoscaler.".into(),
        ),
        _ if target.group() == api::DEPLOYMENT.group() => (
            format!("is {written}, and the API group apps can scale no kind of that name"),
            match meant {
                Some(kind) => format!("Write {kind}."),
                None => "Give the workload's own apiVersion and kind.".into(),
            },
        ),
        _ => return,
    };
    let problem = format!("{fault}, so the autoscaler never acts.");
    report
        .add(CODE, Horizontal::target_path().at("kind"), problem, remedy)
        .certain_if(autoscaler.api() == api::HORIZONTAL_POD_AUTOSCALER);
}
