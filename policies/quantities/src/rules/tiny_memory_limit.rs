use pitfall_sdk::prelude::*;

use crate::pod::Pod;

pub const CODE: Code =
    Code::deny("tiny-memory-limit", "A memory limit is under 1Mi, as `400m` and `512` are.")
        .evidence(Evidence::FromReports);

pub fn check(pod: &Pod, report: &mut Report) {
    for (path, resources) in &pod.resources {
        if let Some(limit) = resources.limits.memory.given()
            && limit.is_under_mebibyte()
        {
            let problem = format!("{}, and no container can start in that.", limit.as_bytes());
            report
                .add(CODE, path.join(&path!["limits", "memory"]), problem, limit.remedy_for_bytes())
                .identified_by("under 1Mi")
                .certain_if(pod.workload.wants_pods());
        }
    }
}
