pub mod daemonset_surge;
pub mod no_room_to_surge;
pub mod read_write_once;
pub mod read_write_once_pod;
pub mod too_many_replicas;

use pitfall_sdk::prelude::*;
use pitfall_workloads::Kind;

use crate::claims::SharedClaim;
use crate::contention::Contention;
use crate::exclusion::Exclusion;
use crate::places::Places;
use crate::replicas;
use crate::template::Template;

pub fn check(template: &Template, report: &mut Report) -> Checked {
    check_places(template, report)?;
    if Venue::may_be_offline() && report.wants(read_write_once::CODE) {
        check_claims(template, report)?;
    }
    Ok(())
}

fn check_places(template: &Template, report: &mut Report) -> Checked {
    let exclusions = Exclusion::all(template)?;
    if template.workload.kind == Kind::DaemonSet {
        daemonset_surge::check(template, &exclusions, report);
        return Ok(());
    }
    let bounds = Places::all(template, &exclusions)?;
    if bounds.is_empty() {
        return Ok(());
    }
    let Some(replicas) = replicas::of(template)? else { return Ok(()) };
    let pods = replicas.count as usize;
    // While pods are Pending for good, no strategy helps.
    match bounds.iter().find(|places| pods > places.count) {
        Some(places) => too_many_replicas::report(template, &replicas, places, report),
        None => no_room_to_surge::check(template, &replicas, &bounds, report),
    }
    Ok(())
}

fn check_claims(template: &Template, report: &mut Report) -> Checked {
    let claims = SharedClaim::all(template)?;
    if claims.is_empty() {
        return Ok(());
    }
    let Some(contention) = Contention::of(template)? else { return Ok(()) };
    read_write_once_pod::check(template, &claims, &contention, report);
    read_write_once::check(template, &claims, &contention, report)
}
