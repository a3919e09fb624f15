//! api-schema reads every field, so it meets the faults that other policies meet too.

use std::collections::HashMap;

use pitfall_sdk::declaration::NOT_CHECKED;
use pitfall_sdk::{Finding, Level, Path};

const API_SCHEMA: &str = "api-schema";
/// Its verdict on a field stands, even where it only warns.
const SELECTOR_VALUES: &str = "selector-values";

/// Of the findings on one object, drops api-schema's where another policy says as much of the
/// field. Where api-schema says what is wrong, drops the others' complaints that they cannot read it.
pub(crate) fn tell_each_field_once(findings: &mut Vec<Finding>) {
    let is_schema = |finding: &Finding| finding.policy == API_SCHEMA;
    let is_fault = |finding: &&Finding| finding.code != NOT_CHECKED.name;
    if !findings.iter().any(is_schema) {
        return;
    }

    let mut told = Weights::default();
    for finding in findings.iter().filter(is_fault).filter(|finding| !is_schema(finding)) {
        let level = if finding.policy == SELECTOR_VALUES { Level::Deny } else { finding.level };
        told.add(finding.path.clone(), level);
    }
    findings.retain(|finding| !(is_schema(finding) && told.covers(finding)));

    let mut explained = Weights::default();
    for finding in findings.iter().filter(is_fault).filter(|finding| is_schema(finding)) {
        explained.add(finding.path.clone(), finding.level);
        // To a policy, the object around a misspelt field lacks that field.
        if let [parent @ .., _] = finding.path.segments() {
            explained.add(parent.to_vec().into(), finding.level);
        }
    }
    findings.retain(|finding| is_fault(&finding) || !explained.covers(finding));
}

/// The weightiest level at each field.
#[derive(Default)]
struct Weights(HashMap<Path, Level>);

impl Weights {
    fn add(&mut self, path: Path, level: Level) {
        // What is said of the whole object has another cause, such as a failed look-up.
        if !path.segments().is_empty() {
            let weight = self.0.entry(path).or_insert(level);
            *weight = level.max(*weight);
        }
    }

    fn covers(&self, finding: &Finding) -> bool {
        self.0.get(&finding.path).is_some_and(|level| *level >= finding.level)
    }
}
