use pitfall_sdk::prelude::*;

use crate::findings::Findings;
use crate::pod::Pod;

pub const CODE: Code = Code::deny(
    "gates-with-node-name",
    "A pod has both `nodeName` and `schedulingGates`, which only a template may.",
)
.evidence(Evidence::Reproduced);

pub fn check(pod: &Pod, findings: &mut Findings) {
    if pod.literal(&pod.spec.node_name).is_some() && !pod.spec.scheduling_gates.is_empty() {
        findings.add(
            CODE,
            pod.path.at("nodeName"),
            "is set together with schedulingGates, so the API server refuses every pod.",
            "Remove the gates, or choose the node with a nodeSelector on kubernetes.io/hostname.",
        );
    }
}
