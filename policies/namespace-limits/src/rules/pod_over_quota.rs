use pitfall_sdk::prelude::*;

use crate::limits::Limits;
use crate::quota::Room;
use crate::template::Template;

pub const CODE: Code =
    Code::deny("pod-over-quota", "One pod takes more than a whole quota allows.")
        .evidence(Evidence::Reproduced);

/// For a quota that has room for no pod.
pub fn check(template: &Template, room: &Room, limits: &Limits, report: &mut Report) -> Checked {
    report
        .add(
            CODE,
            template.pod_path(),
            format!("does not fit its quota even once, so no pod is created: {}.", room.describe()),
            "Raise the quota, or make the pod smaller.",
        )
        .identified_by(room.quota.to_string())
        .related(room.quota, room.path(), "the quota")
        .certain_if(limits.has_no_mutator(template)?);
    Ok(())
}
