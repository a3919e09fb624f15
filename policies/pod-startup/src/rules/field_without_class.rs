use pitfall_sdk::prelude::*;

use crate::findings::Findings;
use crate::pod::Pod;

pub const CODE: Code = Code::deny(
    "field-without-class",
    "A pod sets `overhead`, `priority` or `preemptionPolicy`, and names no class that gives it.",
)
.evidence(Evidence::Reproduced);

pub fn check(pod: &Pod, findings: &mut Findings) {
    let spec = &pod.spec;
    let has_overhead = spec.overhead.given().is_some_and(|overhead| !overhead.is_empty());
    if has_overhead && !spec.runtime_class_name.is_set() {
        findings
            .add(
                CODE,
                pod.path.at("overhead"),
                "is set without a runtimeClassName, so the API server refuses every pod.",
                "Remove it: the API server copies it from the pod's RuntimeClass.",
            )
            .by_omission();
    }

    for (field, differs_from_default) in [
        ("priority", spec.priority.given().is_some_and(|priority| *priority != 0)),
        ("preemptionPolicy", spec.preemption_policy.as_str() == "Never"),
    ] {
        if differs_from_default && !spec.priority_class_name.is_set() {
            findings
                .add(
                    CODE,
                    pod.path.at(field),
                    "is set without a priorityClassName, so the API server refuses every pod \
                     unless the default PriorityClass has the same value.",
                    "Remove it, and name a PriorityClass that has this value.",
                )
                .certain_if(false)
                .by_omission();
        }
    }
}
