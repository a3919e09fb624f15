use pitfall_sdk::prelude::*;
use pitfall_workloads::{Kind, Workload};

use super::workload_kind;
use crate::horizontal::Horizontal;

pub const CODE: Code =
    Code::warn("wrong-target-kind", "The workload with the target's name is of another kind.")
        .evidence(Evidence::Reproduced);

/// Whether it found the fault.
pub fn check(
    autoscaler: &Neighbour<Horizontal>,
    request: &Request,
    cluster: &Cluster,
    report: &mut Report,
) -> Result<bool, Unreadable> {
    let Some(wanted) = workload_kind(&autoscaler.target) else { return Ok(false) };
    let is_listed = |lookup: &Lookup| lookup.api == wanted && !lookup.is_offline_only;
    if cluster.venue() == Venue::Admission && !Workload::LOOKUPS.iter().any(is_listed) {
        return Ok(false);
    }
    let workloads = cluster.neighbours::<Workload>(request)?.optional();
    let name = autoscaler.target_name();
    let near = workloads.named(name).found();
    let is_target = |workload: &Neighbour<Workload>| workload.api() == wanted;
    let keeps_running = |workload: &&Neighbour<Workload>| {
        (workload.kind.is_scalable() || workload.kind == Kind::DaemonSet) && !workload.is_partial()
    };
    let Some(namesake) = near.iter().find(keeps_running) else { return Ok(false) };
    if near.iter().any(is_target)
        || !workloads.are_all_known()
        || workloads.anywhere().named(name).found().iter().any(is_target)
    {
        return Ok(false);
    }
    let Api { api_version, kind, .. } = namesake.api();
    let remedy = match namesake.kind {
        Kind::DaemonSet => "Remove the autoscaler: a DaemonSet cannot be scaled.".into(),
        _ if namesake.api().group() == wanted.group() => format!("Write {kind}."),
        _ => format!("Write {kind}, with apiVersion {api_version}."),
    };
    let problem = format!(
        "is {}, but the workload of that name is {namesake}, so nothing is scaled.",
        wanted.kind
    );
    report.add(CODE, Horizontal::target_path().at("kind"), problem, remedy).related(
        namesake,
        path!["kind"],
        "it has the name",
    );
    Ok(true)
}
