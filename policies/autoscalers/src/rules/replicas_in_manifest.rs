use pitfall_apply::appliers;
use pitfall_sdk::prelude::*;
use pitfall_sources::Facts;
use pitfall_workloads::Workload;

use crate::horizontal::Horizontal;
use crate::manifest::applied_replicas;
use crate::pods::Pods;

pub const CODE: Code =
    Code::warn("replicas-in-manifest", "The manifest of an autoscaled workload sets `replicas`.")
        .evidence(Evidence::Reproduced);

pub fn check_workload(
    workload: &Neighbour<Workload>,
    request: &Request,
    cluster: &Cluster,
    report: &mut Report,
) -> Checked {
    if !workload.kind.is_scalable() || is_left_alone(request) {
        return Ok(());
    }
    let stated = match cluster.venue() {
        // A dump of a live object has the field whatever its manifest says.
        Venue::Files if workload.metadata().is_stored() => None,
        Venue::Files => workload.written_replicas.given().copied(),
        Venue::Audit => applied_replicas(&request.object)?,
        // Only the write that resets the count is worth a list of autoscalers.
        Venue::Admission => {
            let is_reset = request.old.is_some()
                && request.changes(workload, |old, new| old.replicas() != new.replicas());
            let applied = if is_reset { applied_replicas(&request.object)? } else { None };
            applied.filter(|replicas| workload.replicas() == Some(*replicas))
        }
    };
    let Some(stated) = stated.filter(|stated| is_reset_to(*stated, workload)) else {
        return Ok(());
    };
    let autoscalers = Horizontal::of(workload, &cluster.neighbours(request)?.optional());
    if let Some(autoscaler) = autoscalers.iter().find(|each| conflicts(each, stated, request))
        && !workload.is_partial()
    {
        add(stated, autoscaler, report);
    }
    Ok(())
}

/// Tells an autoscaler's author of a workload that the run does not check.
pub fn check_autoscaler(
    autoscaler: &Neighbour<Horizontal>,
    target: &Neighbour<Pods>,
    request: &Request,
    report: &mut Report,
) -> Checked {
    if is_left_alone(request) {
        return Ok(());
    }
    let is_stored = target.metadata().is_stored();
    let stated =
        if is_stored { target.applied_replicas } else { target.written_replicas.given().copied() };
    match stated.filter(|stated| is_reset_to(*stated, target) && autoscaler.is_under_review()) {
        Some(stated) if conflicts(autoscaler, stated, request) => {
            report.on_behalf_of(target, |report| {
                add(stated, autoscaler, report);
                Ok(())
            })
        }
        _ => Ok(()),
    }
}

/// Whether Argo CD is told to keep the stored number.
fn is_left_alone(request: &Request) -> bool {
    Venue::may_be_offline() && appliers(request).iter().any(|applier| applier.keeps_replicas)
}

/// Samples, which are applied once, keep the `replicas: 1` that kubectl writes for a new workload.
fn conflicts(autoscaler: &Horizontal, stated: u32, request: &Request) -> bool {
    let are_defaults = stated == 1 && autoscaler.minimum == Some(1);
    autoscaler.fixed_at != Some(stated) && !(are_defaults && may_be_applied_once(request))
}

/// What a chart prints is applied again at each upgrade.
fn may_be_applied_once(request: &Request) -> bool {
    Facts::of(request).is_some_and(|facts| facts.may_be_sample && !facts.is_printed_by_helm)
}

/// Zero is how people pause a workload, and an operator's workload has no manifest.
fn is_reset_to(stated: u32, workload: &Workload) -> bool {
    stated > 0 && workload.controller.is_none()
}

fn add(stated: u32, autoscaler: &Neighbour<Horizontal>, report: &mut Report) {
    report
        .add(
            CODE,
            path!["spec", "replicas"],
            format!(
                "is {stated} in the manifest, though {autoscaler} sets it too, so each apply resets \
                 the count to {stated} or ends in a conflict."
            ),
            "Remove it from the manifest, and first from the live object's record with `kubectl \
             apply edit-last-applied`: otherwise that apply drops the workload to 1 replica.",
        )
        .identified_by("replicas")
        .related(autoscaler, Horizontal::target_path(), "it scales the workload");
}
