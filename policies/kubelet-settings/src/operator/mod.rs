//! What OpenShift's Machine Config Operator does with its two kinds of node configuration.

mod kubelet_config;
mod runtime_config;

use pitfall_node::Holds;
use pitfall_sdk::prelude::*;
use serde_json::{Map, Value};

use crate::declaration::REFUSED_FIELD;

/// The entries of systemReserved that the operator moves to a file of their own.
pub const SIZED_RESOURCES: [&str; 3] = ["cpu", "memory", "ephemeral-storage"];
/// What it reserves if that file is written without memory.
pub const DEFAULT_SYSTEM_MEMORY: &str = "1Gi";
/// From this release the workers' template has systemReservedCgroup, and the operator clears it,
/// and the enforcements with it, when reservedSystemCPUs is set.
pub const SUPPLIES_RESERVED_CGROUP: u16 = 22;

type Spec = Map<String, Value>;

#[derive(Deserialize)]
struct WithSpec {
    spec: OrEmpty<Spec>,
}

pub fn check(request: &Request, openshift: Option<Version>, report: &mut Report) -> Checked {
    let spec = request.object.read::<WithSpec>()?.spec.0;
    // The operator itself updates annotations and finalizers, and must never be held up.
    let old = request.old.as_ref().and_then(|old| old.read::<WithSpec>().ok());
    if old.is_some_and(|old| old.spec.0 == spec) {
        return Ok(());
    }
    if request.is(api::KUBELET_CONFIG) {
        return kubelet_config::check(&spec, openshift, report);
    }
    runtime_config::check(&spec, report);
    Ok(())
}

/// `releases` continues "refuses" where not all releases do: " from OpenShift 4.21".
fn refuse(
    report: &mut Report,
    holds: Holds,
    path: Path,
    fault: &str,
    releases: &str,
    remedy: &str,
) {
    if holds.is_possible() {
        let problem = format!(
            "{fault}, which the operator refuses{releases}, so it applies none of this object."
        );
        report.add(REFUSED_FIELD, path, problem, remedy).certain_if(holds.is_certain());
    }
}
