use std::collections::BTreeSet;

use pitfall_sdk::prelude::*;

use super::CorefileReport;
use crate::corefile::{Server, Zone};

pub const CODE: Code =
    Code::deny("corefile-repeated-zone", "A Corefile serves one zone twice on one port.")
        .evidence(Evidence::FromSource);

pub fn check(servers: &[Server], report: &mut CorefileReport) {
    let mut served = BTreeSet::new();
    // These let two blocks share a zone, by address or by query.
    for server in servers.iter().filter(|server| !server.may_have(&["bind", "view"])) {
        for &(written, line) in &server.zones {
            let Some(zone) = Zone::read(written) else { continue };
            if !served.insert(zone) {
                let fault = format!("the zone {}, which it serves already", quote(written));
                report.add_refused(CODE, line, &fault, "Merge the two into one server block.");
            }
        }
    }
}
