use std::cell::RefCell;
use std::collections::HashSet;

use pitfall_sdk::origin::{Closeness, Unit};
use pitfall_sdk::prelude::*;
use pitfall_sdk::text::is_placeholder;
use pitfall_sources::helm;
use pitfall_workloads::Workload;

use super::workload_kind;
use crate::horizontal::Horizontal;

pub const CODE: Code = Code::warn("missing-target", "No workload has the target's name.")
    .only_in(Venue::OFFLINE)
    .evidence(Evidence::Reproduced);

/// Among more workloads than this, one with a similar name is no sign of anything.
const MOST_CANDIDATES: usize = 200;

/// A Flux HelmRelease. Its workloads are in no file unless its chart is.
pub struct Release;

impl Joinable for Release {
    const LOOKUPS: &[Lookup] =
        &[Lookup::all(Api::namespaced("helm.toolkit.fluxcd.io/v2", "HelmRelease", "helmreleases"))
            .offline_only()];

    fn read(_: Api, _: &Object) -> Result<Option<Self>, Unreadable> {
        Ok(Some(Self))
    }
}

/// The namespaces and folders with too many workloads, so that each is listed once.
#[derive(Default)]
struct Crowded(RefCell<HashSet<(String, Option<usize>)>>);

pub fn check(
    autoscaler: &Neighbour<Horizontal>,
    request: &Request,
    cluster: &Cluster,
    report: &mut Report,
) -> Checked {
    let name = autoscaler.target_name();
    let Some(wanted) = workload_kind(&autoscaler.target) else { return Ok(()) };
    let workloads = cluster.neighbours::<Workload>(request)?.optional().anywhere();
    let has = |name: &str| workloads.named(name).found().iter().any(|own| own.api() == wanted);
    let exists = has(name)
        || (autoscaler.origin().is_release_prefix_assumed
            && has(&helm::with_release_toggled(name)));
    if exists || name.is_empty() || is_placeholder(name) || !workloads.are_all_known() {
        return Ok(());
    }
    let meant = likely_target(autoscaler, wanted, request, cluster)?;
    if !cluster.is_complete() {
        let releases = cluster.neighbours::<Release>(request)?.optional();
        if meant.is_none() || releases.selected_by(&Selector::default()).is_present() {
            return Ok(());
        }
    }
    let finding = report.add(
        CODE,
        Horizontal::target_path().at("name"),
        format!("is {}, and no {} has that name, so nothing is scaled.", quote(name), wanted.kind),
        match &meant {
            Some(meant) => format!("Did you mean {meant}, which has no autoscaler?"),
            None => "Correct the name, or remove the autoscaler.".into(),
        },
    );
    if let Some(meant) = &meant {
        finding.pointing_at(meant, path!["metadata", "name"], "it has no autoscaler");
    }
    Ok(())
}

/// A workload nearby that has no autoscaler, and that this one seems to be written for.
fn likely_target(
    autoscaler: &Neighbour<Horizontal>,
    wanted: Api,
    request: &Request,
    cluster: &Cluster,
) -> Result<Option<Neighbour<Workload>>, Unreadable> {
    let mut candidates = workloads_nearby(request, cluster)?;
    candidates.retain(|workload| workload.api() == wanted && !workload.is_partial());
    let together = |workload: &&Neighbour<Workload>| workload.closeness() == Closeness::Together;
    let is_only_one =
        cluster.venue() == Venue::Files && candidates.iter().filter(together).count() == 1;

    let autoscalers = cluster.neighbours::<Horizontal>(request)?.optional();
    let (own, written) = (autoscaler.metadata(), autoscaler.target_name());
    let resemblance = |workload: &Neighbour<Workload>| {
        let Metadata { name, labels, .. } = workload.metadata();
        let is_together = together(&workload);
        [
            *name == own.name,
            nearest(written, [name.as_str()]).is_some(),
            is_together && (name.contains(written) || written.contains(name.as_str())),
            is_together && !labels.is_empty() && *labels == own.labels,
            is_together && is_only_one,
        ]
    };
    candidates.retain(|workload| {
        resemblance(workload).contains(&true) && Horizontal::of(workload, &autoscalers).is_empty()
    });
    Ok(candidates.into_iter().rev().max_by_key(resemblance))
}

fn workloads_nearby(
    request: &Request,
    cluster: &Cluster,
) -> Result<Vec<Neighbour<Workload>>, Unreadable> {
    let folder = match request.origin.unit {
        Unit::Manifests { folder, .. } => Some(folder),
        _ => None,
    };
    let place = (request.object.metadata()?.namespace.to_string(), folder);
    let crowded = cluster.derive(|_| Crowded::default());
    if crowded.0.borrow().contains(&place) {
        return Ok(Vec::new());
    }
    let workloads = cluster.neighbours::<Workload>(request)?.optional();
    let found = workloads.selected_by(&Selector::default()).found();
    if found.len() > MOST_CANDIDATES {
        crowded.0.borrow_mut().insert(place);
        return Ok(Vec::new());
    }
    Ok(found)
}
