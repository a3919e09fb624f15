pub mod claim_outside_limit_range;
pub mod default_limit_below_request;
pub mod default_over_pod_resources;
pub mod no_quota_for_surge;
pub mod outside_limit_range;
pub mod pod_over_quota;
pub mod pod_security_forbids;
pub mod pod_security_requires;
pub mod quota_needs_resources;
pub mod replicas_over_quota;

use pitfall_sdk::prelude::*;
use pitfall_workloads::Workload;

use crate::limits::Limits;
use crate::pod_security::{Enforced, Pod};
use crate::quota::Room;
use crate::template::Template;

pub fn check_resources(
    template: &Neighbour<Template>,
    limits: &Limits,
    report: &mut Report,
) -> Checked {
    default_limit_below_request::check(template, limits, report)?;
    default_over_pod_resources::check(template, limits, report)?;
    outside_limit_range::check(template, limits, report)?;
    claim_outside_limit_range::check(template, limits, report);
    quota_needs_resources::check(template, limits, report)?;

    let Some(room) = Room::tightest(template, limits) else { return Ok(()) };
    if room.pods == 0 {
        return pod_over_quota::check(template, &room, limits, report);
    }
    // A stored workload has at least its autoscaler's minimum, and no update more than doubles
    // its pods. So admission lists no autoscalers for one that fits twice.
    let fits_twice = template.replicas().is_none_or(|count| room.pods >= 2 * u64::from(count));
    if fits_twice && limits.is_admission() {
        return Ok(());
    }
    if let Some(replicas) = limits.replicas(template)? {
        replicas_over_quota::check(&replicas, &room, report);
        no_quota_for_surge::check(template, &replicas, &room, report);
    }
    Ok(())
}

pub fn check_pod_security(
    workload: &Workload,
    enforced: &Enforced,
    request: &Request,
    cluster: &Cluster,
    report: &mut Report,
) -> Checked {
    let pod = Pod::read(workload, &request.object, enforced.profile)?;
    pod_security_forbids::check(&pod, enforced, report);
    pod_security_requires::check(&pod, workload, enforced, request, cluster, report)
}
