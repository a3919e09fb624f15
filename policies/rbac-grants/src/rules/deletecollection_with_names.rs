use pitfall_sdk::prelude::*;

use crate::access::{Access, Wanted};
use crate::review::Review;
use crate::role::Rule;

pub const CODE: Code = Code::warn(
    "deletecollection-with-names",
    "A rule's only way to delete is `deletecollection`, under `resourceNames`.",
)
.evidence(Evidence::Reproduced);

pub fn check(rule: &Rule, review: &Review, report: &mut Report) {
    let position = rule.verbs.iter().position(|verb| verb == "deletecollection");
    let Some(index) = position.filter(|_| !rule.resource_names.is_empty()) else { return };
    let of_one = Access { verbs: Wanted::One("delete"), ..Access::of(rule) };
    let of_all = Access { verbs: Wanted::One("deletecollection"), name: Some(""), ..of_one };
    if review.lacks(&of_one) && review.lacks(&of_all) {
        report.add(
            CODE,
            rule.path("verbs").at(index),
            "is \"deletecollection\" in a rule with resourceNames. Such a request names no \
             object, so the rule lets nothing be deleted.",
            "Grant \"delete\", and delete the objects by name.",
        );
    }
}
