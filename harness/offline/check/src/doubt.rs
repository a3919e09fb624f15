//! A render that rests on a guess proves nothing, so its denials become warnings.

use pitfall_sdk::origin::Completeness;
use pitfall_sdk::{Finding, Level};

use crate::Rendered;
use crate::entry::Entry;

/// A selector that spares some namespaces may well spare the one that the chart is meant for.
pub(crate) fn allow_for_assumed_namespace(findings: &mut [Finding], subject: &Entry) {
    if subject.json.contains("\"NotIn\"") && subject.origin.is_namespace_assumed {
        only_warn(findings, "the release's namespace is not known");
    }
}

pub(crate) fn allow_for_unknown_values(findings: &mut [Finding], subject: &Entry) {
    if unit_of(subject).is_some_and(|unit| unit.completeness == Completeness::Patched) {
        only_warn(findings, "values or patches that were not seen may mend it");
    }
}

fn unit_of<'a>(subject: &Entry<'a>) -> Option<&'a Rendered> {
    subject.written?.file.placement.rendered.as_ref()
}

fn only_warn(findings: &mut [Finding], reason: &str) {
    for finding in findings.iter_mut().filter(|finding| finding.level == Level::Deny) {
        finding.level = Level::Warn;
        finding.remedy += &format!(" Not denied, as {reason}.");
    }
}
