use pitfall_embedded::{Budget, Error, Lines};
use pitfall_sdk::prelude::*;
use pitfall_yaml::{Cause, Node, Value};

use crate::aws_auth::{Key, is_blank, without_variables};
use crate::syntax::yaml_reason;
use crate::template::may_mend;

pub const CODE: Code =
    Code::deny("aws-auth-syntax", "`mapRoles` or `mapUsers` of aws-auth is not a YAML list.")
        .evidence(Evidence::FromSource);

/// Gives the list, if it is one.
pub fn check<'a>(
    key: Key,
    text: &'a str,
    venue: Venue,
    budget: &Budget,
    report: &mut Report,
) -> Result<Option<Node<'a>>, Unreadable> {
    if is_blank(text) {
        return Ok(None);
    }
    let (line, fault, remedy) = match budget.yaml_configuration(text) {
        Ok(root) if matches!(root.value, Value::Sequence(_) | Value::Null) => {
            return Ok(Some(root));
        }
        Ok(root) => {
            let line = Lines::of(text).number_at(root.span.start());
            (line, "is not a list".into(), "Begin each entry with a dash.")
        }
        Err(Error::OverBudget) => return Err(budget.exceeded_at(&key.path())),
        Err(Error::Yaml(error)) if error.cause.is_limit() => {
            return Err(Error::Yaml(error).at(&key.path()));
        }
        Err(Error::Yaml(pitfall_yaml::Error { line, cause })) => {
            let fault = format!("is not valid YAML at its line {line} ({})", yaml_reason(&cause));
            let remedy = match cause {
                Cause::UnsupportedKey => "Quote each value that starts with a brace.",
                _ => "Correct that line: the keys of an entry all stand under its first.",
            };
            (line, fault, remedy)
        }
    };
    // Nothing fills in what has reached a cluster.
    if venue != Venue::Files || !may_mend(&without_variables(text), line) {
        let problem = format!(
            "{fault}, so the authenticator drops every {} mapping at once, and locks out all who \
             rely on one.",
            key.subject
        );
        report.add(CODE, key.path(), problem, remedy).at_line_in_value(line).identified_by("");
    }
    Ok(None)
}
