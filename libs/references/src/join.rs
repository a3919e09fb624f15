//! Joins that leave the namespace of the object under review.

use pitfall_sdk::join::Neighbours;
use pitfall_sdk::prelude::*;
use serde_json::json;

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
