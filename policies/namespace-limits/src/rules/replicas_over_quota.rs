use pitfall_sdk::prelude::*;
use pitfall_workloads::Replicas;

use crate::figure;
use crate::quota::Room;

pub const CODE: Code =
    Code::warn("replicas-over-quota", "A workload's replicas take more than a whole quota allows.")
        .evidence(Evidence::Reproduced);

pub fn check(replicas: &Replicas, room: &Room, report: &mut Report) {
    if u64::from(replicas.count) <= room.pods {
        return;
    }
    let finding = report.add(
        CODE,
        path!["spec", "replicas"],
        format!(
            "cannot be reached: the quota has room for {} of {}. {}.",
            room.pods,
            figure::replicas(replicas),
            room.describe()
        ),
        "Raise the quota, or run fewer or smaller pods.",
    );
    finding.identified_by(room.quota.to_string()).related(room.quota, room.path(), "the quota");
    if let Some(autoscaler) = &replicas.autoscaler {
        finding.related(autoscaler, autoscaler.minimum_path.clone(), "it sets the replicas");
    }
}
