use pitfall_sdk::prelude::*;

use super::Review;
use crate::consumer::Consumer;

pub const CODE: Code =
    Code::warn("missing-class", "A pod names a PriorityClass or RuntimeClass that is not there.")
        .only_in(Venue::OFFLINE)
        .evidence(Evidence::Reproduced);

pub fn check(consumer: &Neighbour<Consumer>, review: Review, report: &mut Report) {
    for (need, missing) in
        review.missing_needs(consumer, &[api::PRIORITY_CLASS, api::RUNTIME_CLASS])
    {
        missing.report(CODE, need.path.clone(), "so every pod is refused", report);
    }
}
