//! Workflow commands, which GitHub Actions shows as annotations on a pull request.

use std::io::{self, Write};

use pitfall_check::{Found, Outcome, Remark};
use pitfall_sdk::Level;

use crate::{inert, summary};

pub fn github(out: &mut dyn Write, outcome: &Outcome) -> io::Result<()> {
    // GitHub shows only the first few annotations of each kind, so input errors go first.
    let commands = (outcome.errors.iter().map(|error| remark("error", error)))
        .chain(outcome.findings.iter().map(finding))
        .chain(outcome.notes.iter().map(|note| remark("notice", note)));
    commands.chain(summary::lines(outcome)).try_for_each(|line| writeln!(out, "{line}"))
}

fn finding(found: &Found) -> String {
    let Found { finding, place, .. } = found;
    let mut properties = Vec::new();
    if let Some(place) = place {
        properties.extend([
            ("file", place.file.clone()),
            ("line", place.line.to_string()),
            ("col", place.column.to_string()),
        ]);
        properties.extend(place.printable_end_column().map(|end| ("endColumn", end.to_string())));
    }
    properties.push(("title", found.rule()));
    let name = match finding.level {
        Level::Deny => "error",
        Level::Warn => "warning",
    };
    command(name, &properties, &found.description())
}

fn remark(name: &str, remark: &Remark) -> String {
    let mut properties = Vec::new();
    properties.extend(remark.file.clone().map(|file| ("file", file)));
    properties.extend(remark.line.map(|line| ("line", line.to_string())));
    properties.push(("title", "pitfall".into()));
    command(name, &properties, &remark.message)
}

fn command(name: &str, properties: &[(&str, String)], message: &str) -> String {
    let data = |text: &str| inert::line(text).replace('%', "%25");
    let properties: Vec<_> = (properties.iter())
        .map(|(key, value)| {
            format!("{key}={}", data(value).replace(':', "%3A").replace(',', "%2C"))
        })
        .collect();
    format!("::{name} {}::{}", properties.join(","), data(message))
}
