use pitfall_sdk::prelude::*;

use super::Review;
use crate::route::{Parent, Routing};

pub const CODE: Code =
    Code::warn("missing-gateway", "A route attaches to a Gateway that is not there.")
        .only_in(Venue::OFFLINE)
        .evidence(Evidence::FromSource);

pub fn check(route: &Neighbour<Routing>, review: Review, report: &mut Report) {
    for Parent { gateway, .. } in &route.parents {
        if let Some(missing) = review.missing(gateway.wanted_by(route.metadata())) {
            missing.report(CODE, gateway.path.clone(), "so the route is not served there", report);
        }
    }
}
