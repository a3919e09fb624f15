use pitfall_sdk::prelude::*;
use pitfall_sdk::text::is_placeholder;

use crate::monitor::{EVERY_NAMESPACE, Monitor, Namespaces};
use crate::target::Target;

pub const CODE: Code = Code::warn(
    "wrong-namespace",
    "What a monitor selects is in a namespace where it does not look.",
)
.only_in(Venue::OFFLINE)
.evidence(Evidence::FromSource);

/// What a monitor that selects nothing would scrape, if it looked in every namespace.
pub fn unwatched<T: Target>(monitor: &Monitor) -> Option<Neighbour<T>> {
    let matching = monitor.find_in::<T>(EVERY_NAMESPACE, |all| all.selected_by(&monitor.selector));
    matching.found().into_iter().find(|target| monitor.is_beside(target) && target.suits(monitor))
}

pub fn report<T: Target>(monitor: &Monitor, target: &Neighbour<T>, report: &mut Report) {
    let namespace = &target.metadata().namespace;
    // A chart that is rendered without a namespace lands in `default`, and not where it is meant to.
    let may_be_assumed =
        *namespace == "default" && monitor.namespaces != Namespaces::Own && !monitor.is_in_audit();
    if is_placeholder(namespace) || may_be_assumed {
        return;
    }
    let (path, fault) = match monitor.namespaces {
        Namespaces::Own => (
            path!["spec", "namespaceSelector"],
            "names no namespace, so the monitor looks only in its own",
        ),
        _ => {
            (path!["spec", "namespaceSelector", "matchNames"], "leaves out the target's namespace")
        }
    };
    let problem = format!("{fault}. {target} is in {}, so nothing is scraped.", quote(namespace));
    let remedy = format!(
        "List {} in namespaceSelector.matchNames, or move the monitor there.",
        quote(namespace)
    );
    report.add(CODE, path, problem, remedy).related(
        target,
        path!["metadata", "namespace"],
        "where the target is",
    );
}
