use pitfall_resources::Scope;
use pitfall_sdk::prelude::*;

use crate::reference::Reference;

pub const CODE: Code =
    Code::warn("namespaced-owner", "A cluster-scoped object has a namespaced owner.")
        .only_in(Venue::OFFLINE)
        .evidence(Evidence::Reproduced);

/// For a cluster-scoped object. Returns whether it has the fault.
pub fn check(
    references: &[Reference],
    request: &Request,
    cluster: &Cluster,
    report: &mut Report,
) -> bool {
    let is_namespaced =
        |reference: &Reference| reference.known(cluster).scope == Some(Scope::Namespaced);
    let Some(index) = references.iter().position(is_namespaced) else { return false };
    let problem = format!(
        "names {}, which has a namespace, while a {} has none. So it is never collected, and \
         outlives its owner.",
        references[index], request.kind
    );
    let remedy = "Give it a cluster-scoped owner, or have the owner's finalizer delete it.";
    report.add(CODE, Reference::path(index), problem, remedy);
    true
}
