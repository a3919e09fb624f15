use pitfall_sdk::prelude::*;

use crate::findings::Findings;
use crate::pod::Pod;

pub const CODE: Code =
    Code::deny("node-sysctl", "A sysctl applies to the whole node, so no kubelet can allow it.")
        .evidence(Evidence::FromSource);

/// A kubelet does not start with any other sysctl in its allow list.
const NAMESPACED: [&str; 5] = ["net.", "kernel.shm", "kernel.msg", "kernel.sem", "fs.mqueue."];

/// Later releases may learn of further namespaces, but hardly for these.
const NEVER_NAMESPACED: [&str; 2] = ["vm.", "fs."];

pub fn check(pod: &Pod, findings: &mut Findings) {
    for (index, sysctl) in pod.spec.security_context.sysctls.iter().enumerate() {
        let Some(name) = pod.literal(&sysctl.name) else { continue };
        let dotted = name.replace('/', ".");
        let is_among = |prefixes: &[&str]| prefixes.iter().any(|start| dotted.starts_with(start));
        if is_among(&NAMESPACED) {
            continue;
        }
        findings
            .add(
                CODE,
                pod.path.join(&path!["securityContext", "sysctls", index, "name"]),
                format!(
                    "is {}, which a kubelet cannot be told to allow, so it rejects every pod.",
                    quote(name)
                ),
                "Set it on the node, or from a privileged init container.",
            )
            .certain_if(is_among(&NEVER_NAMESPACED));
    }
}
