use pitfall_sdk::prelude::*;
use pitfall_workloads::{Kind, Replicas, Strategy};

use crate::figure;
use crate::quota::Room;
use crate::template::Template;

pub const CODE: Code = Code::warn(
    "no-quota-for-surge",
    "The replicas fit a quota, and the extra pods that an update starts with do not.",
)
.evidence(Evidence::Reproduced);

pub fn check(template: &Template, replicas: &Replicas, room: &Room, report: &mut Report) {
    let Some(strategy) = template.strategy.filter(|each| each.is_surge_only(replicas.count)) else {
        return;
    };
    let count = u64::from(replicas.count);
    let (extra, awaited) = if strategy == Strategy::SideBySide {
        (count, "a second set")
    } else {
        (1, "an extra pod")
    };
    if !(count..count + extra).contains(&room.pods) {
        return;
    }
    let remedy = match (strategy, template.kind) {
        (Strategy::SideBySide, _) => "Raise the quota to twice what the replicas take.",
        (_, Kind::Rollout) => {
            "Raise the quota, or give the canary maxSurge: 0 and maxUnavailable: 1."
        }
        _ => "Raise the quota, or give rollingUpdate maxSurge: 0 and maxUnavailable: 1.",
    };
    let finding = report.add(
        CODE,
        template.strategy_path(),
        format!(
            "stops no old pod until {awaited} is ready, and the quota has no room for that beside \
             {}, so every update hangs. {}.",
            figure::replicas(replicas),
            room.describe()
        ),
        remedy,
    );
    finding.identified_by(room.quota.to_string()).related(room.quota, room.path(), "the quota");
    if let Some(autoscaler) = &replicas.autoscaler {
        finding.related(autoscaler, autoscaler.minimum_path.clone(), "it sets the replicas");
    }
}
