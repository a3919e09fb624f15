use pitfall_sdk::prelude::*;

use super::CorefileReport;
use crate::corefile::Server;
use crate::template::is_templated;

pub const CODE: Code =
    Code::deny("corefile-no-upstream", "A Corefile's `forward` has no upstream.")
        .evidence(Evidence::FromSource);

pub fn check(server: &Server, report: &mut CorefileReport) {
    for forward in server.plugins_named("forward") {
        if forward.arguments.len() < 2 && !forward.arguments.iter().any(|word| is_templated(word)) {
            let fault = "a forward without both a zone and an upstream";
            let remedy = "Give it both, as in \"forward . /etc/resolv.conf\".";
            report.add_refused(CODE, forward.line, fault, remedy);
        }
    }
}
