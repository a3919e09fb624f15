use pitfall_embedded::Budget;
use pitfall_sdk::prelude::*;

use crate::rule_file::{Rule, RuleFile};
use crate::template::{self, Fault, VARIABLES};

pub const CODE: Code = Code::deny(
    "invalid-template",
    "A template in an alert's labels or annotations has an undefined variable, or does not parse.",
)
.only_in(Venue::OFFLINE)
.evidence(Evidence::FromSource);

pub fn check(
    file: &RuleFile,
    path: &Path,
    rule: &Rule,
    budget: &Budget,
    report: &mut Report,
) -> Checked {
    // The labels of a recording rule are plain text.
    if !rule.is_alert() {
        return Ok(());
    }
    for (name, values) in [("labels", &rule.labels), ("annotations", &rule.annotations)] {
        for (key, value) in values.given().into_iter().flatten() {
            let Some(text) = value.given().filter(|text| text.contains("{{")) else { continue };
            let field = path.at(name).at(key);
            file.spend(budget, &field, text)?;
            let Some(fault) = template::fault(text) else { continue };
            let is_certain = !matches!(fault, Fault::UnknownFunction(_));
            let (fault, remedy) = describe(fault);
            file.report(report, CODE, &field, &fault, &remedy).certain_if(is_certain);
        }
    }
    Ok(())
}

fn describe(fault: Fault) -> (String, String) {
    match fault {
        Fault::UndefinedVariable(name) => (
            format!("uses the undefined variable {}", quote(name)),
            match nearest(name, VARIABLES) {
                Some(meant) => format!("Write {meant}."),
                None => "Write $value for the alert's value, and $labels.NAME for a label.".into(),
            },
        ),
        Fault::MissingDollar(name) => {
            (format!("has {name} without its dollar sign"), format!("Write ${name}."))
        }
        Fault::CharacterInName(character) => (
            format!("has \"{character}\" in the name of a field"),
            "Write the label as Prometheus has it, most likely with underscores.".into(),
        ),
        Fault::Operator(character) => (
            format!("has \"{character}\" in a template, which has no such operator"),
            "Calculate in expr, or use a function such as humanizePercentage or index.".into(),
        ),
        Fault::UnclosedAction => (
            "has a \"{{\" that is never closed".into(),
            "Close it with \"}}\", and any quote within it.".into(),
        ),
        Fault::MissingEnd => {
            ("has an if, range or with that never ends".into(), "Add {{ end }}.".into())
        }
        Fault::StrayEnd => ("has an {{ end }} that ends nothing".into(), "Remove it.".into()),
        Fault::UnknownFunction(name) => (
            format!("calls {}, which Prometheus's templates lack", quote(name)),
            "Use one such as humanize or printf, and `or` for a default.".into(),
        ),
    }
}
