use pitfall_embedded::{Budget, Error};
use pitfall_yaml::Cause;
use serde::de::IgnoredAny;

use super::{Fault, OverBudget};
use crate::template::may_mend;

pub fn fault(text: &str, budget: &Budget) -> Result<Option<Fault>, OverBudget> {
    let error = match budget.yaml_documents(text) {
        Ok(_) => return Ok(None),
        Err(Error::OverBudget) => return Err(OverBudget),
        Err(Error::Yaml(error)) => error,
    };
    // The other causes are YAML that JSON cannot hold, which most programs do not mind.
    let is_fault = matches!(error.cause, Cause::Syntax(_) | Cause::UnknownAnchor)
        && !may_mend(text, error.line)
        && !text.split_whitespace().any(is_anchor_before_colon)
        && serde_json::from_str::<IgnoredAny>(text).is_err();
    Ok(is_fault.then(|| Fault { line: error.line, reason: reason(&error.cause) }))
}

/// Go's library ends the name at the colon, as in `*name: value`. YAML 1.2 does not.
fn is_anchor_before_colon(word: &str) -> bool {
    let name = word.strip_prefix(['&', '*']).and_then(|rest| rest.strip_suffix(':'));
    name.is_some_and(|name| {
        !name.is_empty() && name.chars().all(|c| c.is_alphanumeric() || matches!(c, '-' | '_'))
    })
}

pub fn reason(cause: &Cause) -> String {
    match cause {
        Cause::Syntax(message) => message.clone(),
        other => other.to_string(),
    }
}
