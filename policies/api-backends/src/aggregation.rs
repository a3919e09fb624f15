//! APIServices, through which the API server passes an API on to a Service.

use pitfall_sdk::prelude::*;

use crate::caller::{Caller, ClientConfig, Impact, live_condition};
use crate::rules::{self, unavailable_api};

pub fn check(request: &Request, cluster: &Cluster, report: &mut Report) -> Checked {
    let config: ClientConfig = request.object.read_at(&path!["spec"])?;
    let available = live_condition("Available", request, cluster)?;
    // The API server's own probe outweighs whatever could be inferred.
    let is_available = available.as_ref().is_some_and(|condition| condition.status == "True");
    if config.service.is_none() || is_available {
        return Ok(());
    }

    let name = &request.object.metadata()?.name;
    let impact = || Impact {
        consequence: format!(
            "{}the API {} does not answer, and no namespace in the cluster finishes deleting",
            if cluster.venue() == Venue::Audit { "right now " } else { "" },
            quote(name),
        ),
        is_certain: true,
        way_out: match cluster.venue() {
            Venue::Audit => {
                "If the backend is gone for good, delete the APIService. Do not strip a \
                 namespace's finalizer."
            }
            _ => "",
        },
    };
    let caller = Caller { path: path!["spec"], config, impact: &impact };
    let is_explained = rules::check(&caller, request, cluster, report)?;
    if let Some(condition) = available.filter(|_| !is_explained) {
        unavailable_api::check(&caller, &condition, report);
    }
    Ok(())
}
