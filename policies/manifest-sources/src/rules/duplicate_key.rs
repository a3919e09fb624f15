use pitfall_sdk::prelude::*;
use pitfall_sources::{Facts, RepeatedKey};

pub const CODE: Code =
    Code::warn("duplicate-key", "One mapping has a key twice, with different values.")
        .only_in(super::FILES)
        .evidence(Evidence::FromSource);

pub fn check(facts: &Facts, report: &mut Report) {
    let is_header = |key: &&RepeatedKey| key.path == path!["metadata"];
    if let Some(key) = facts.repeated_keys.iter().find(is_header) {
        let problem = format!(
            "is also written {}, so two objects run together and only the last is applied.",
            above(key)
        );
        let remedy = "Put a --- line between the objects, or merge the two entries into one.";
        report.add(CODE, key.path.clone(), problem, remedy).identified_by("");
        return;
    }
    // Neither value is shown: it may be a Secret's.
    for key in &facts.repeated_keys {
        let problem = format!(
            "is also written {} with another value, which kubectl and Helm drop; kustomize and \
             Flux refuse such an object.",
            above(key)
        );
        let remedy = "Merge the two entries into one.";
        report.add(CODE, key.path.clone(), problem, remedy).identified_by("");
    }
}

fn above(key: &RepeatedKey) -> String {
    match key.lines_above {
        0 => "earlier on this line".into(),
        1 => "on the line above".into(),
        lines => format!("{lines} lines above"),
    }
}
