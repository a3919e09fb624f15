use pitfall_references::{Inventory, Wanted};
use pitfall_sdk::prelude::*;

use crate::caller::{Caller, ServiceReference};
use crate::service::Service;

pub const CODE: Code = Code::deny(
    "missing-service",
    "A webhook, APIService or conversion names a Service that does not exist.",
)
.only_in(Venue::OFFLINE)
.evidence(Evidence::Reproduced);

pub fn check(
    caller: &Caller,
    service: &ServiceReference,
    request: &Request,
    cluster: &Cluster,
    report: &mut Report,
) -> bool {
    let wanted = Wanted { api: api::SERVICE, namespace: &service.namespace, name: &service.name };
    let inventory = Inventory::<Service>::of(cluster, &[]);
    let Some(missing) = inventory.missing(wanted, request, cluster, &|_| true) else {
        return false;
    };
    let (absence, mut remedy) = match missing.is_certain {
        true => ("does not exist", "Restore the backend, or correct the reference.".to_owned()),
        false => ("nothing here defines", "Correct the reference, or add the Service.".to_owned()),
    };
    if let Some(sign) = &missing.sign {
        remedy = format!("{} {remedy}", sign.sentence());
    }
    let fault = format!("names {}, which {absence}", service.describe());
    let finding = super::add(CODE, caller, caller.path.at("service"), &fault, &remedy, report);
    finding.certain_if(missing.is_certain);
    if let Some(meant) = missing.sign.and_then(|sign| sign.meant) {
        finding.pointing_at(&meant, path!["metadata", "name"], "this may be meant");
    }
    true
}
