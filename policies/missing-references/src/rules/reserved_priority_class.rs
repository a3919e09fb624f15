use pitfall_sdk::prelude::*;
use pitfall_sdk::text::is_placeholder;

use crate::consumer::{Consumer, Need};

pub const CODE: Code = Code::deny(
    "reserved-priority-class",
    "A `priorityClassName` starts with `system-`, and is neither of the two that exist.",
)
.evidence(Evidence::Reproduced);

const BUILT_IN: [&str; 2] = ["system-cluster-critical", "system-node-critical"];

pub fn check(consumer: &Neighbour<Consumer>, report: &mut Report) {
    for need in consumer.required().filter(|need| is_reserved(need)) {
        let problem = format!(
            "is {}, a reserved name that no class can have, so every pod is refused.",
            quote(&need.name)
        );
        let remedy = format!("Use {} or {}.", BUILT_IN[0], BUILT_IN[1]);
        report.add(CODE, need.path.clone(), problem, remedy).certain_if(consumer.wants_pods);
    }
}

pub fn is_reserved(need: &Need) -> bool {
    need.api == api::PRIORITY_CLASS
        && need.name.starts_with("system-")
        && !BUILT_IN.contains(&need.name.as_str())
        && !is_placeholder(&need.name)
}
