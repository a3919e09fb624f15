use pitfall_references::{Reach, named_in};
use pitfall_sdk::join::{Index, Scope};
use pitfall_sdk::prelude::*;

use crate::caller::{Caller, ServiceReference};
use crate::service::{Service, Slice};

pub const CODE: Code = Code::deny(
    "no-ready-endpoint",
    "The Service of a webhook, APIService or conversion has no ready endpoint on the called port.",
)
.only_in(&[Venue::Audit])
.evidence(Evidence::FromSource);

/// `None` if some are not known.
struct Slices(Option<Index<Listed<Slice>>>);

pub fn check(
    caller: &Caller,
    reference: &ServiceReference,
    request: &Request,
    cluster: &Cluster,
    report: &mut Report,
) -> bool {
    if !report.wants(CODE) {
        return false;
    }
    let ServiceReference { namespace, name, .. } = reference;
    let found = named_in::<Service>(namespace, name, Reach::Near, request, cluster).found();
    let service = found.first().filter(|service| !service.is_external_name);
    let (Some(service), Some(called)) = (service, reference.port()) else { return false };
    let Some(port) = service.port(called) else { return false };
    let slices = cluster.derive(look_up);
    let Some(slices) = &slices.0 else { return false };
    let mut its_slices = slices.referring_to(Scope::namespace(namespace), name);
    if its_slices.any(|slice| slice.served_ports.contains(&port.name)) {
        return false;
    }

    let fault =
        format!("names {}, which has no ready endpoint on port {called}", reference.describe());
    let remedy = "Find out why no ready pod matches the Service's selector and targetPort.";
    super::add(CODE, caller, caller.path.at("service"), &fault, remedy, report).pointing_at(
        service,
        path!["spec", "selector"],
        "no ready endpoint",
    );
    true
}

fn look_up(cluster: &Cluster) -> Slices {
    let lookup = &Slice::LOOKUPS[0];
    let listed = cluster.list_with(lookup, |object, _| Slice::read(lookup.api, object));
    Slices(listed.filter(|_| !cluster.has_passed_over(lookup.api)).map(Index::new))
}
