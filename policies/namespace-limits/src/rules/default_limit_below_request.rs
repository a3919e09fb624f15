use pitfall_sdk::prelude::*;
use pitfall_workloads::Side;

use crate::figure::{resource_name, show, thousandths};
use crate::limits::Limits;
use crate::template::Template;

pub const CODE: Code = Code::deny(
    "default-limit-below-request",
    "A container without a limit requests more than a LimitRange's default limit.",
)
.evidence(Evidence::Reproduced);

pub fn check(template: &Template, limits: &Limits, report: &mut Report) -> Checked {
    for container in &template.resources.containers {
        for (resource, request) in container.all_written(Side::Request) {
            let is_below = |bound| thousandths(bound) < thousandths(request);
            // No limit would mend a request over the maximum, which has a code of its own.
            let mut entries = limits.ranges.iter().filter_map(|range| range.container.as_ref());
            if !container.written(Side::Limit, resource).is_absent()
                || entries
                    .any(|entry| entry.max.get(resource).given().copied().is_some_and(is_below))
            {
                continue;
            }
            let too_low = limits.ranges.iter().find_map(|range| {
                let (default, path) = range.default_for(Side::Limit, resource)?;
                let default = *default.given()?;
                is_below(default).then_some((range, default, path))
            });
            let Some((range, default, default_path)) = too_low else { continue };

            let is_the_only_default = limits.defaults.get(Side::Limit, resource).given().is_some();
            let outcome = if is_the_only_default {
                "no new pod is created"
            } else {
                "a new pod is refused whenever that default is the one used"
            };
            let (name, request) = (resource_name(resource), show(request));
            report
                .add(
                    CODE,
                    container.path.join(&path!["resources", "requests", resource]),
                    format!(
                        "is {request} with no limit, and {range} then sets a limit of {}, so \
                         {outcome}.",
                        show(default)
                    ),
                    format!("Give the container a {name} limit of {request} or more."),
                )
                .identified_by(&container.name)
                .by_omission()
                .related(range, default_path, "the default limit")
                .certain_if(is_the_only_default && limits.has_no_mutator(template)?);
        }
    }
    Ok(())
}
