pub mod claim_gets_default_class;
pub mod two_default_classes;
pub mod volume_mismatch;
pub mod volume_reserved;

use pitfall_sdk::prelude::*;
use pitfall_storage::{Claim, Volume};

/// A claim that is still to bind, and the volume that it names.
pub struct Binding<'a> {
    claim: &'a Neighbour<Claim>,
    volume: &'a Neighbour<Volume>,
    /// Whether the claim existed before the change, and may have bound long ago.
    is_update: bool,
}

pub fn check_claim(
    claim: &Neighbour<Claim>,
    request: &Request,
    cluster: &Cluster,
    report: &mut Report,
) -> Checked {
    let Some(volume_name) = claim.volume_name.given() else { return Ok(()) };
    let old = request
        .old
        .as_ref()
        .and_then(|old| Claim::read(api::PERSISTENT_VOLUME_CLAIM, old).ok().flatten());
    if claim.is_partial() || claim.is_bound || old.as_ref().is_some_and(|old| old.is_bound) {
        return Ok(());
    }
    let volumes = cluster.neighbours::<Volume>(request)?.named(volume_name).found();
    // Of several alternatives, another may be the one that is meant.
    let [volume] = volumes.as_slice() else { return Ok(()) };
    if volume.is_partial() {
        return Ok(());
    }
    let binding = Binding { claim, volume, is_update: old.is_some() };
    // A volume that is kept for a claim binds to it whatever the two say otherwise.
    if let Some(kept_for) = &volume.claim_ref {
        volume_reserved::check(&binding, kept_for, report);
        return Ok(());
    }
    volume_mismatch::check(&binding, report);
    claim_gets_default_class::check(&binding, request, cluster, report)
}

/// `the class "fast"`, or `no class`.
fn describe_class(name: &str) -> String {
    if name.is_empty() { "no class".into() } else { format!("the class {}", quote(name)) }
}
