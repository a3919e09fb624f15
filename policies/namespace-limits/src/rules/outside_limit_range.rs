use pitfall_sdk::prelude::*;
use pitfall_workloads::{Defaults, LimitRange, Quantity, Resources, Side};

use crate::bounds::{Bound, BoundKind, Breach};
use crate::figure::{resource_name, show, show_ratio};
use crate::limits::Limits;
use crate::template::Template;

pub const CODE: Code = Code::deny(
    "outside-limit-range",
    "A container or a pod breaks a LimitRange's minimum, maximum or ratio.",
)
.evidence(Evidence::Reproduced);

/// A container, or the pod as a whole.
struct Bounded<'a> {
    noun: &'static str,
    name: &'a str,
    path: &'a Path,
    written: &'a Resources,
    value_of: &'a dyn Fn(Side, &str, &Defaults) -> Lenient<Quantity>,
}

pub fn check(template: &Template, limits: &Limits, report: &mut Report) -> Checked {
    let resources = &template.resources;
    for range in &limits.ranges {
        for bound in range.container.iter().flat_map(Bound::all_of) {
            for container in &resources.containers {
                let bounded = Bounded {
                    noun: "container",
                    name: &container.name,
                    path: &container.path,
                    written: container,
                    value_of: &|side, name, defaults| container.effective(side, name, defaults),
                };
                bounded.check(&bound, range, template, limits, report)?;
            }
        }
        for bound in range.pod.iter().flat_map(Bound::all_of) {
            let bounded = Bounded {
                noun: "pod",
                name: "",
                path: &template.pod_path(),
                written: &resources.pod_level,
                value_of: &|side, name, defaults| resources.total(side, name, defaults),
            };
            bounded.check(&bound, range, template, limits, report)?;
        }
    }
    Ok(())
}

impl Bounded<'_> {
    fn check(
        &self,
        bound: &Bound,
        range: &Neighbour<LimitRange>,
        template: &Template,
        limits: &Limits,
        report: &mut Report,
    ) -> Checked {
        let under = |defaults| bound.breach(|side| (self.value_of)(side, bound.resource, defaults));
        let Some(breach) = under(&limits.defaults) else { return Ok(()) };
        if report.is_full() || under(limits.defaults_anywhere()?).is_none() {
            return Ok(());
        }
        let (path, fault, remedy) = self.describe(breach, bound, range);
        report
            .add(CODE, path, format!("{fault}, so no new pod is created."), remedy)
            .identified_by(format!("{} {} {}", self.name, bound.field(), bound.resource))
            .related(range, bound.path(), "the bound")
            .certain_if(limits.has_no_mutator(template)?);
        Ok(())
    }

    fn describe(
        &self,
        breach: Breach,
        bound: &Bound,
        range: &Neighbour<LimitRange>,
    ) -> (Path, String, String) {
        let (noun, resource) = (self.noun, resource_name(bound.resource));
        let is_written = |side| !self.written.written(side, bound.resource).is_absent();
        let (rule, allowed) = match bound.kind {
            BoundKind::Min => ("minimum", show(bound.value)),
            BoundKind::Max => ("maximum", show(bound.value)),
            BoundKind::Ratio => ("limit-to-request ratio", show_ratio(bound.value)),
        };
        let rule = format!("the {rule} of {allowed} that {range} sets for a {noun}");
        match breach {
            Breach::Outside(side, quantity) => {
                let (relation, direction) =
                    if bound.kind == BoundKind::Min { ("under", "more") } else { ("over", "less") };
                let (amount, value) = (show(quantity), format!("{resource} {}", side.noun()));
                let remedy = format!("Bring the {noun}'s {value} to {allowed} or {direction}.");
                if is_written(side) {
                    let path = self.path.join(&path!["resources", side.field(), bound.resource]);
                    (path, format!("is {amount}, {relation} {rule}"), remedy)
                } else {
                    let fault = format!("comes to a {value} of {amount}, {relation} {rule}");
                    (self.path.clone(), fault, remedy)
                }
            }
            Breach::Missing(side) => {
                let value = format!("{resource} {}", side.noun());
                let fault = format!("has no {value} above 0, and {rule} needs one");
                (self.path.clone(), fault, format!("Give each container a {value}."))
            }
            Breach::Ratio { request, limit } => {
                let is_defaulted = noun == "container" && !is_written(Side::Limit);
                let fault = format!(
                    "has a {}{resource} limit of {} for a request of {}, over {rule}",
                    if is_defaulted { "default " } else { "" },
                    show(limit),
                    show(request),
                );
                (self.path.clone(), fault, "Raise the request, or set a lower limit.".into())
            }
        }
    }
}
