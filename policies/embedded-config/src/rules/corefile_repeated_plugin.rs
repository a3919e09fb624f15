use pitfall_sdk::prelude::*;

use super::CorefileReport;
use crate::corefile::Server;

pub const CODE: Code = Code::deny(
    "corefile-repeated-plugin",
    "A server block has `cache`, `hosts`, `kubernetes` or `loop` twice.",
)
.evidence(Evidence::FromSource);

const ONLY_ONCE: [&str; 4] = ["cache", "hosts", "kubernetes", "loop"];

pub fn check(server: &Server, report: &mut CorefileReport) {
    for name in ONLY_ONCE {
        if let Some(second) = server.plugins_named(name).nth(1) {
            let fault = format!("a second {} in one server block", quote(name));
            let remedy = "Merge the two, or move one to a server block for its own zone.";
            report.add_refused(CODE, second.line, &fault, remedy);
        }
    }
}
