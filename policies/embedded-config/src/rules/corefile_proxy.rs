use pitfall_sdk::prelude::*;

use super::CorefileReport;
use crate::corefile::Server;

pub const CODE: Code =
    Code::warn("corefile-proxy", "A Corefile uses `proxy`, which CoreDNS 1.5 removed.")
        .evidence(Evidence::FromSource);

pub fn check(server: &Server, report: &mut CorefileReport) {
    for proxy in server.plugins_named("proxy") {
        let result = "A stock CoreDNS from 1.5 on exits at its start";
        let remedy = "Write \"forward\" in its place.";
        report.add(CODE, proxy.line, "the plugin \"proxy\"", result, remedy);
    }
}
