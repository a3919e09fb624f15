use pitfall_sdk::prelude::*;

use crate::rule_file::RuleFile;

pub const CODE: Code = Code::deny("invalid-expression", "A rule's `expr` does not parse.")
    .only_in(Venue::OFFLINE)
    .evidence(Evidence::FromSource);

pub fn report(file: &RuleFile, field: &Path, reason: &str, report: &mut Report) {
    let fault = format!("is not valid PromQL ({reason})");
    file.report(report, CODE, field, &fault, "Correct it, and try it in Prometheus's query page.");
}
