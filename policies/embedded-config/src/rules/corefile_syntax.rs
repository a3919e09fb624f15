use pitfall_sdk::prelude::*;

use super::CorefileReport;
use crate::corefile::{Fault, Mistake};

pub const CODE: Code = Code::deny(
    "corefile-syntax",
    "A Corefile has a block that is never closed, or a server block inside another.",
)
.evidence(Evidence::FromSource);

pub fn report(fault: &Fault, report: &mut CorefileReport) {
    let word = quote(fault.word);
    let (problem, remedy) = match fault.mistake {
        Mistake::UnclosedBlock => (
            format!("a block for {word} that is never closed"),
            "Close it with a brace on a line of its own.",
        ),
        Mistake::NestedServer => (
            format!("the server block {word} inside another"),
            "Put it after the closing brace of the block above, and check that the braces there \
             pair up.",
        ),
        Mistake::AddressAsPlugin => (
            format!("{word} where the name of a plugin belongs"),
            "Move it to the line or the block of its plugin.",
        ),
        Mistake::BraceOnPluginsLine => {
            (format!("a closing brace on the line of {word}"), "Give the brace a line of its own.")
        }
    };
    report.add_refused(CODE, fault.line, &problem, remedy);
}
