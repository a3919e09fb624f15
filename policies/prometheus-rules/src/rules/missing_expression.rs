use pitfall_sdk::prelude::*;

use crate::rule_file::{Rule, RuleFile};

pub const CODE: Code = Code::deny("missing-expression", "A rule has no `expr`, or an empty one.")
    .only_in(Venue::OFFLINE)
    .evidence(Evidence::FromSource);

pub fn check(file: &RuleFile, path: &Path, rule: &Rule, report: &mut Report) {
    if rule.expr.is_absent() || rule.expr.given().is_some_and(|text| text.trim().is_empty()) {
        let fault = format!("({}) has no expr", quote(rule.name().unwrap_or_default()));
        let remedy = "Give it one, at the indentation of its name and without a dash.";
        file.report(report, CODE, path, &fault, remedy).by_omission();
    }
}
