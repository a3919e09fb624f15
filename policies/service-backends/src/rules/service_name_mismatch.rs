use pitfall_sdk::prelude::*;
use pitfall_sdk::text::is_placeholder;
use pitfall_sources::helm;

use crate::backend::Backend;
use crate::service::Service;

pub const CODE: Code = Code::warn(
    "service-name-mismatch",
    "A StatefulSet's `serviceName` is not the name of the headless Service that selects it.",
)
.only_in(Venue::OFFLINE)
.evidence(Evidence::Reproduced);

pub fn check(
    backend: &Neighbour<Backend>,
    request: &Request,
    cluster: &Cluster,
    report: &mut Report,
) -> Checked {
    let Some(name) = backend.service_name.given() else { return Ok(()) };
    if name.is_empty() || is_placeholder(name) {
        return Ok(());
    }
    let services = cluster.neighbours::<Service>(request)?.optional();
    let selecting = services.selecting(&backend.labels).found();
    let is_meant = |service: &&Neighbour<Service>| {
        service.is_headless && !service.is_partial() && !is_placeholder(&service.metadata().name)
    };
    // One that gathers the peers of several workloads is not named after any of them.
    let own_name = backend.metadata().name.as_str();
    let is_shared = |service: &&Neighbour<Service>| !service.metadata().name.starts_with(own_name);
    let Some(headless) = selecting.iter().filter(is_meant).min_by_key(is_shared) else {
        return Ok(());
    };
    if services.named(name).is_present() || !services.anywhere().named(name).is_absent() {
        return Ok(());
    }
    if cluster.venue() == Venue::Files
        && helm::differ_only_by_release(name, &headless.metadata().name)
    {
        return Ok(());
    }
    let problem = format!(
        "is {}, but the headless Service of its pods is {}, so they get no DNS names of their own.",
        quote(name),
        quote(&headless.metadata().name)
    );
    let remedy = format!(
        "Add a headless Service named {}, or rename that one: serviceName cannot be changed on a \
         StatefulSet that exists.",
        quote(name)
    );
    report.add(CODE, path!["spec", "serviceName"], problem, remedy).related(
        headless,
        path!["metadata", "name"],
        "the headless Service",
    );
    Ok(())
}
