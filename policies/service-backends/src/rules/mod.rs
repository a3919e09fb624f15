pub mod probe_on_service_port;
pub mod selects_job_pods;
pub mod selects_nothing;
pub mod selects_other_workload;
pub mod service_name_mismatch;
pub mod unknown_target_port;
pub mod wrong_target_port;

use pitfall_sdk::prelude::*;

use crate::backend::Backend;
use crate::service::Service;

type Rule<T> = fn(&Neighbour<T>, &Request, &Cluster, &mut Report) -> Checked;

const ON_SERVICES: [(Code, Rule<Service>); 5] = [
    (unknown_target_port::CODE, unknown_target_port::check),
    (selects_nothing::CODE, selects_nothing::check),
    (selects_job_pods::CODE, selects_job_pods::check),
    (selects_other_workload::CODE, selects_other_workload::check),
    (wrong_target_port::CODE, wrong_target_port::check),
];

const ON_WORKLOADS: [(Code, Rule<Backend>); 2] = [
    (probe_on_service_port::CODE, probe_on_service_port::check),
    (service_name_mismatch::CODE, service_name_mismatch::check),
];

pub fn check_service(
    service: &Neighbour<Service>,
    request: &Request,
    cluster: &Cluster,
    report: &mut Report,
) -> Checked {
    // A patch may change its selector and its ports.
    if service.is_partial() || service.selector.is_none() {
        return Ok(());
    }
    run(&ON_SERVICES, service, request, cluster, report)
}

pub fn check_workload(
    backend: &Neighbour<Backend>,
    request: &Request,
    cluster: &Cluster,
    report: &mut Report,
) -> Checked {
    run(&ON_WORKLOADS, backend, request, cluster, report)
}

/// A rule that does not run here must not look anything up either.
fn run<T>(
    rules: &[(Code, Rule<T>)],
    subject: &Neighbour<T>,
    request: &Request,
    cluster: &Cluster,
    report: &mut Report,
) -> Checked {
    for (code, rule) in rules {
        if report.wants(*code) {
            rule(subject, request, cluster, report)?;
        }
    }
    Ok(())
}
