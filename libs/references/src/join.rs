//! Joins that leave the namespace of the object under review.

use pitfall_sdk::join::Neighbours;
use pitfall_sdk::prelude::*;
use serde_json::json;

use crate::Wanted;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    /// What a fault can rest on.
    Near,
    /// What can satisfy a reference or excuse a fault.
    Anywhere,
}

/// The objects of this name in `namespace`. Their kinds are optional.
pub fn named_in<T: Joinable>(
    namespace: &str,
    name: &str,
    reach: Reach,
    request: &Request,
    cluster: &Cluster,
) -> Presence<T> {
    ask_in(namespace, request, cluster, |neighbours| match reach {
        Reach::Near => neighbours.named(name),
        Reach::Anywhere => neighbours.anywhere().named(name),
    })
}

/// The versions of an object on which a fault can rest, closest first. There are none if a patch
/// may change one of them.
pub fn versions_of<T: Joinable>(
    wanted: Wanted,
    request: &Request,
    cluster: &Cluster,
) -> Vec<Neighbour<T>> {
    let is_wanted = |own: &Metadata| own.namespace == wanted.namespace && own.name == wanted.name;
    let found = match request.is(wanted.api) && request.object.metadata().is_ok_and(is_wanted) {
        // The object under review stands in for its other versions.
        true => cluster.neighbours(request).map_or(Presence::Unknown, |all| all.named(wanted.name)),
        false => named_in::<T>(wanted.namespace, wanted.name, Reach::Near, request, cluster),
    };
    let mut versions = found.found();
    versions.retain(|version| version.api() == wanted.api);
    if versions.iter().any(Neighbour::is_partial) {
        versions.clear();
    }
    versions
}

/// Asks as an object of `namespace` would, in the unit of the one under review.
pub fn ask_in<T: Joinable>(
    namespace: &str,
    request: &Request,
    cluster: &Cluster,
    ask: impl FnOnce(Neighbours<T>) -> Presence<T>,
) -> Presence<T> {
    let stand_in = json!({"metadata": {"namespace": namespace}}).to_string();
    let mut moved = Request::create("", "", &stand_in);
    moved.origin = request.origin.clone();
    match cluster.neighbours::<T>(&moved) {
        Ok(neighbours) => ask(neighbours.optional()),
        Err(_) => Presence::Unknown,
    }
}
