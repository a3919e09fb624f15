//! One file for each code. A rule returns whether it found its fault.

pub mod missing_ca_bundle;
pub mod missing_service;
pub mod no_ready_endpoint;
pub mod unavailable_api;
pub mod unknown_port;
pub mod unusable_ca_bundle;

use pitfall_sdk::Finding;
use pitfall_sdk::prelude::*;

use crate::caller::Caller;

/// Returns whether the caller has any fault.
pub fn check(
    caller: &Caller,
    request: &Request,
    cluster: &Cluster,
    report: &mut Report,
) -> Result<bool, Unreadable> {
    let is_untrusted = unusable_ca_bundle::check(caller, cluster, report);
    let Some(service) = caller.service() else { return Ok(is_untrusted) };
    // Each of these hides the next.
    let is_unreachable = missing_service::check(caller, service, request, cluster, report)
        || unknown_port::check(caller, service, request, cluster, report)
        || no_ready_endpoint::check(caller, service, request, cluster, report)
        || missing_ca_bundle::check(caller, request, cluster, report)?;
    Ok(is_untrusted || is_unreachable)
}

/// Reports `fault`, a clause that continues the path, with what comes of it for this caller.
fn add<'r>(
    code: Code,
    caller: &Caller,
    path: Path,
    fault: &str,
    remedy: &str,
    report: &'r mut Report,
) -> &'r mut Finding {
    let impact = (caller.impact)();
    let problem = format!("{fault}, so {}.", impact.consequence);
    let remedy = format!("{remedy} {}", impact.way_out);
    let finding = report.add(code, path, problem, remedy.trim_end());
    finding.certain_if(impact.is_certain).identified_by(fault)
}
