use pitfall_references::may_be_same_namespace;
use pitfall_sdk::prelude::*;

use crate::labels::{may_match, unmet};
use crate::monitor::{Monitor, has_placeholder};
use crate::prometheus::Prometheus;

pub const CODE: Code =
    Code::warn("not-selected", "A monitor lacks the label by which a Prometheus selects monitors.")
        .only_in(Venue::OFFLINE)
        .evidence(Evidence::FromReports);

pub fn check(monitor: &Monitor, report: &mut Report) {
    let Some(servers) = Prometheus::around(monitor) else { return };
    if servers.iter().any(|server| may_take(server, monitor)) {
        return;
    }
    for server in servers.iter().filter(|server| monitor.is_beside(server)) {
        let choice = server.choice(monitor);
        let Some(selector) = choice.labels.given() else { continue };
        // Only then is it sure that the label is all that it takes.
        let looks_here = server.metadata().namespace == monitor.metadata.namespace
            || choice.namespaces.given().is_some_and(Selector::is_empty);
        if looks_here {
            let wanted = unmet(selector, &monitor.metadata.labels);
            let problem = format!(
                "do not meet {wanted}, by which {server} selects monitors, so it ignores this \
                 one, and no error says so."
            );
            let remedy = format!("Label the monitor to match, or widen {}.", choice.field);
            let finding = report.add(CODE, path!["metadata", "labels"], problem, remedy);
            finding.related(server, path!["spec", choice.field], "the monitors that it takes");
            return;
        }
    }
}

fn may_take(server: &Neighbour<Prometheus>, monitor: &Monitor) -> bool {
    let choice = server.choice(monitor);
    let Metadata { namespace, labels, .. } = monitor.metadata;
    let may_look_here = !choice.namespaces.is_absent()
        || may_be_same_namespace(&server.metadata().namespace, namespace);
    let may_select = match choice.labels {
        Lenient::Absent => false,
        Lenient::Unknown => true,
        Lenient::Given(selector) => {
            has_placeholder(selector)
                || may_match(selector, labels, &monitor.request.origin, monitor.is_in_audit())
        }
    };
    server.is_partial() || (may_look_here && may_select)
}
