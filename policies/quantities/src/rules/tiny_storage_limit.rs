use pitfall_sdk::prelude::*;
use pitfall_workloads::Quantity;

use crate::pod::Pod;

pub const CODE: Code = Code::warn(
    "tiny-storage-limit",
    "An emptyDir's `sizeLimit`, or a limit on `ephemeral-storage`, is a few bytes.",
)
.evidence(Evidence::FromSource);

/// What the smallest file takes. An emptyDir of some kilobytes is fine for a socket or a token.
const ONE_BLOCK: Quantity = Quantity::whole(4096);

pub fn check(pod: &Pod, report: &mut Report) {
    for (path, limit) in pod.size_limits.iter().filter(|(_, limit)| limit.is_under(ONE_BLOCK)) {
        let problem =
            format!("{}, so its first files fill it, or get the pod evicted.", limit.as_bytes());
        report.add(CODE, path.clone(), problem, limit.remedy_for_bytes());
    }
    for (path, resources) in &pod.resources {
        if let Some(limit) = resources.limits.ephemeral_storage.given()
            && limit.is_under_megabyte()
        {
            let problem =
                format!("{}, so the pod is evicted once it has written logs.", limit.as_bytes());
            let path = path.join(&path!["limits", "ephemeral-storage"]);
            report.add(CODE, path, problem, limit.remedy_for_bytes());
        }
    }
}
