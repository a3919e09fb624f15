use pitfall_references::{Reach, named_in};
use pitfall_sdk::prelude::*;
use pitfall_sdk::text::enumerate;

use crate::caller::{Caller, ServiceReference};
use crate::service::Service;

pub const CODE: Code = Code::deny(
    "unknown-port",
    "A webhook, APIService or conversion calls a port that its Service does not have.",
)
.only_in(Venue::OFFLINE)
.evidence(Evidence::FromSource);

pub fn check(
    caller: &Caller,
    reference: &ServiceReference,
    request: &Request,
    cluster: &Cluster,
    report: &mut Report,
) -> bool {
    let ServiceReference { namespace, name, .. } = reference;
    let versions = named_in::<Service>(namespace, name, Reach::Near, request, cluster).found();
    let (Some(called), Some(service)) = (reference.port(), versions.first()) else { return false };
    if versions.iter().any(|version| may_have(version, called)) {
        return false;
    }

    let numbers = service.ports.iter().filter_map(|port| port.port.given());
    let by_default = if reference.port.is_absent() { " by default" } else { "" };
    let fault = format!(
        "calls port {called}{by_default}, but {} has only {}",
        reference.describe(),
        enumerate(numbers)
    );
    let leading_there =
        service.ports.iter().find(|port| port.target_port == Lenient::Given(called));
    let only = service.ports.first().filter(|_| service.ports.len() == 1);
    let remedy = match leading_there.or(only).and_then(|port| port.port.given()) {
        Some(number) => format!("Set port: {number}. It means the Service's port, not the pod's."),
        None => "Set port to one of those. It means the Service's port, not the pod's.".into(),
    };
    let finding = super::add(CODE, caller, caller.path.at("service"), &fault, &remedy, report);
    finding.related(service, path!["spec", "ports"], format!("no port {called}"));
    if reference.port.is_absent() {
        finding.by_omission();
    }
    true
}

fn may_have(service: &Neighbour<Service>, number: u16) -> bool {
    service.is_external_name
        || service.is_partial()
        || service.ports.is_empty()
        || service.ports.iter().any(|port| port.port.given().is_none_or(|port| *port == number))
}
