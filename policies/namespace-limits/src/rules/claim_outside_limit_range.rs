use pitfall_sdk::prelude::*;
use pitfall_workloads::Side;

use crate::bounds::{Bound, BoundKind};
use crate::figure::show;
use crate::limits::Limits;
use crate::template::Template;

pub const CODE: Code = Code::warn(
    "claim-outside-limit-range",
    "A claim template asks for more or less storage than a LimitRange allows.",
)
.evidence(Evidence::Reproduced);

pub fn check(template: &Template, limits: &Limits, report: &mut Report) {
    for range in &limits.ranges {
        let bounds = range.claim.iter().flat_map(Bound::all_of);
        for bound in bounds.filter(|bound| bound.resource == "storage") {
            let (relation, direction) = match bound.kind {
                BoundKind::Min => ("under the minimum", "more"),
                BoundKind::Max => ("over the maximum", "less"),
                BoundKind::Ratio => continue,
            };
            for (path, claim) in &template.new_claims {
                let Lenient::Given(size) = claim.written(Side::Request, "storage") else {
                    continue;
                };
                if !bound.excludes(size) {
                    continue;
                }
                let (size, allowed) = (show(size), show(bound.value));
                report
                    .add(
                        CODE,
                        path.join(&path!["resources", "requests", "storage"]),
                        format!(
                            "is {size}, {relation} of {allowed} that {range} sets for a claim, so \
                             a pod that needs a new claim never starts."
                        ),
                        format!("Ask for {allowed} or {direction}, or change the LimitRange."),
                    )
                    .related(range, bound.path(), "the bound");
            }
        }
    }
}
