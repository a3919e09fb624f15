use pitfall_sdk::prelude::*;

use super::Review;
use crate::consumer::Consumer;

pub const CODE: Code =
    Code::warn("missing-claim", "A volume names a PersistentVolumeClaim that is not there.")
        .only_in(Venue::OFFLINE)
        .evidence(Evidence::Reproduced);

pub fn check(consumer: &Neighbour<Consumer>, review: Review, report: &mut Report) {
    for (need, missing) in review.missing_needs(consumer, &[api::PERSISTENT_VOLUME_CLAIM]) {
        missing.report(CODE, need.path.clone(), "so the pod is never scheduled", report);
    }
}
