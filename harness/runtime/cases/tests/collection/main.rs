//! The rules that every policy of the collection keeps. They need the built modules.
//!
//! Tests are named `<policy>::<rule>`, so `cargo test --test collection selector_values` picks one
//! policy.

mod answers;
mod coverage;
mod module;
mod native;
mod random;
mod subject;

use std::process::ExitCode;
use std::sync::Arc;

use libtest_mimic::{Arguments, Trial};

use crate::subject::Subject;

type Rule = fn(&Subject);

macro_rules! rules {
    ($($module:ident :: $rule:ident),* $(,)?) => {
        [$((stringify!($rule), $module::$rule as Rule)),*]
    };
}

fn main() -> ExitCode {
    let rules = rules![
        coverage::readme_has_every_section,
        coverage::every_code_is_raised_and_nearly_missed,
        coverage::every_setting_has_a_case,
        module::module_imports_only_wapc,
        module::module_carries_its_declaration,
        module::module_keeps_its_size_limit,
        module::module_validates_settings,
        answers::cases_pass,
        answers::native_equals_wasm_on_cases,
        answers::native_equals_wasm_on_recorded_reviews,
        answers::findings_are_well_formed,
        answers::mutations_are_opt_in_and_settle,
        random::survives_random_edits_of_cases,
        random::survives_random_edits_of_recorded_reviews,
    ];
    let mut tests = Vec::new();
    for policy in pitfall_catalogue::all() {
        let subject = Arc::new(Subject::new(policy));
        for (name, rule) in rules {
            let subject = Arc::clone(&subject);
            let name = format!("{}::{name}", policy.id().replace('-', "_"));
            tests.push(Trial::test(name, move || {
                rule(&subject);
                Ok(())
            }));
        }
    }
    libtest_mimic::run(&Arguments::from_args(), tests).exit_code()
}
