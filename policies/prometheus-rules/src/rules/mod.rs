pub mod ill_typed_expression;
pub mod invalid_expression;
pub mod invalid_template;
pub mod missing_expression;
pub mod repeated_group;

use pitfall_embedded::Budget;
use pitfall_sdk::prelude::*;

use crate::promql::{self, Fault};
use crate::rule_file::RuleFile;

pub fn check(file: &RuleFile, budget: &Budget, report: &mut Report) -> Checked {
    repeated_group::check(file, report);
    for (path, rule) in file.rules() {
        missing_expression::check(file, &path, rule, report);
        if let Some(expression) = rule.expr.given() {
            let field = path.at("expr");
            file.spend(budget, &field, expression)?;
            match promql::fault(expression) {
                Some(Fault::Malformed(reason)) => {
                    invalid_expression::report(file, &field, &reason, report);
                }
                Some(Fault::IllTyped(reason)) => {
                    ill_typed_expression::report(file, &field, &reason, report);
                }
                None => {}
            }
        }
        invalid_template::check(file, &path, rule, budget, report)?;
    }
    Ok(())
}
