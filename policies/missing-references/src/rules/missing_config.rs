use pitfall_references::Reason;
use pitfall_sdk::prelude::*;

use super::Review;
use crate::consumer::{Consumer, Purpose};

pub const CODE: Code =
    Code::warn("missing-config", "A pod names a ConfigMap or Secret that is not there.")
        .only_in(Venue::OFFLINE)
        .evidence(Evidence::FromSource);

pub fn check(consumer: &Neighbour<Consumer>, review: Review, report: &mut Report) {
    for (need, missing) in review.missing_needs(consumer, &[api::CONFIG_MAP, api::SECRET]) {
        let consequence = match need.purpose {
            // People make pull Secrets by hand, and name them as they like.
            Purpose::ImagePull if missing.reason() == Some(Reason::OwnPrefix) => continue,
            Purpose::ImagePull => "so images are pulled without it",
            Purpose::Environment => "so the container is never created",
            Purpose::Volume | Purpose::Admission => "so the pod never starts",
        };
        missing.report(CODE, need.path.clone(), consequence, report);
    }
}
