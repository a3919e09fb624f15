use pitfall_sdk::prelude::*;

use crate::caller::{Caller, StatusCondition};

pub const CODE: Code = Code::deny(
    "unavailable-api",
    "The API server reports an APIService as unavailable, and no other code says why.",
)
.only_in(&[Venue::Audit])
.evidence(Evidence::FromSource);

pub fn check(caller: &Caller, available: &StatusCondition, report: &mut Report) {
    if available.status != "False" {
        return;
    }
    let fault = format!(
        "names a backend that the API server cannot use ({}: {})",
        quote(&available.reason),
        quote(&available.message)
    );
    let remedy = "Read the backend's log, and check that no firewall or NetworkPolicy keeps the \
                  API server from its pods.";
    super::add(CODE, caller, caller.path.at("service"), &fault, remedy, report)
        .identified_by("unavailable");
}
