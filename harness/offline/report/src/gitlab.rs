//! GitLab's Code Quality report, which it shows on a merge request.

use std::io::{self, Write};

use pitfall_check::{Found, Outcome};
use pitfall_sdk::Level;
use pitfall_sdk::text::printable;
use serde_json::{Value, json};

use crate::{inert, position};

pub fn gitlab(out: &mut dyn Write, outcome: &Outcome) -> io::Result<()> {
    inert::json(out, &outcome.findings.iter().map(issue).collect::<Value>())
}

fn issue(found: &Found) -> Value {
    let (path, line) = position::file_and_line(&found.object, found.place.as_ref());
    json!({
        "check_name": found.rule(),
        "description": printable(&found.description()),
        "fingerprint": found.fingerprint,
        "severity": match found.finding.level {
            Level::Deny => "critical",
            Level::Warn => "minor",
        },
        "location": {"path": path, "lines": {"begin": line}},
    })
}
