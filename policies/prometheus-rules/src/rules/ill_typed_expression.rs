use pitfall_sdk::prelude::*;

use crate::rule_file::RuleFile;

pub const CODE: Code = Code::warn(
    "ill-typed-expression",
    "A PrometheusRule's `expr` has an operand, a unit or a name that Prometheus does not take.",
)
.only_in(Venue::OFFLINE)
.evidence(Evidence::FromSource);

pub fn report(file: &RuleFile, field: &Path, reason: &str, report: &mut Report) {
    if !file.is_prometheus_rule() {
        return;
    }
    let fault = format!("is refused by Prometheus ({reason})");
    let remedy = if reason.starts_with("expected type range vector") {
        "Give the selector a range, such as [5m]."
    } else if reason.starts_with("ranges only") {
        "Put the range on the selector, or make it a subquery, such as [5m:]."
    } else {
        "Correct it, and try it in Prometheus's query page."
    };
    file.report(report, CODE, field, &fault, remedy);
}
