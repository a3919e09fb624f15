use pitfall_sdk::prelude::*;

use crate::findings::Findings;
use crate::names::names_where;
use crate::pod::Pod;
use crate::syntax::leftover;

pub const CODE: Code = Code::warn(
    "template-leftover",
    "A variable, an argument or a name holds what a Go template prints for a missing value, a map \
     or a list.",
)
.evidence(Evidence::FromReports);

pub fn check(pod: &Pod, findings: &mut Findings) {
    // A chart's defaults lack what only its installer knows, such as a database's host.
    let may_await_values = pod.origin.has_only_default_values || pod.may_be_sample_of_chart;
    let mut judge = |text: &str, path: &dyn Fn() -> Path| {
        if may_await_values && leftover::has_missing_value(text) {
            return;
        }
        // The rest of the value is not quoted, as it may hold a password.
        if let Some(leftover) = leftover::describe(text) {
            findings.add(
                CODE,
                path(),
                format!("holds {leftover}, which a template left in place of the value meant."),
                "Set the value that the template reads, or print it with toString, join or toJson.",
            );
        }
    };
    for name in names_where(pod, |text| leftover::describe(text).is_some()) {
        judge(name.text, &|| name.path.clone());
    }
    for container in &pod.containers {
        for (index, variable) in container.env.iter().enumerate() {
            judge(variable.value.as_str(), &|| container.path.join(&path!["env", index, "value"]));
        }
        for argument in container.arguments() {
            judge(argument.text, &|| container.path.join(&path![argument.list, argument.index]));
        }
    }
}
