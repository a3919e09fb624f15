use std::collections::HashSet;

use pitfall_sdk::prelude::*;

use super::Review;
use crate::route::Routing;

pub const CODE: Code =
    Code::warn("missing-service", "A route leads to a Service that is not there.")
        .only_in(Venue::OFFLINE)
        .evidence(Evidence::FromSource);

pub fn check(route: &Neighbour<Routing>, review: Review, report: &mut Report) {
    let mut asked = HashSet::new();
    for backend in &route.backends {
        let wanted = backend.service.wanted_by(route.metadata());
        let is_first = asked.insert((wanted.namespace, wanted.name));
        if !is_first || review.is_mesh_host(route.api(), wanted) {
            continue;
        }
        if let Some(missing) = review.missing(wanted) {
            missing.report(CODE, backend.service.path.clone(), "so those requests fail", report);
        }
    }
}
