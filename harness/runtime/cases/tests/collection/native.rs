//! Running a policy natively, as `pitfall check` does.

use pitfall_cases::WholeObjects;
use pitfall_catalogue::Module;
use pitfall_host::cluster::Manifests;
use pitfall_sdk::verdict::Verdict;

pub fn respond(module: &Module, payload: &[u8], cluster: &Manifests) -> Verdict {
    module.respond(payload, &WholeObjects { declaration: module.declaration, cluster })
}
