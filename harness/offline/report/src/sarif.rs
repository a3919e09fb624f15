//! SARIF 2.1.0, which code scanning services read.

use std::collections::BTreeSet;
use std::io::{self, Write};
use std::path::Path;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use pitfall_check::{Found, ObjectName, Outcome, Place, Remark};
use pitfall_sdk::declaration::{Code, NOT_CHECKED};
use pitfall_sdk::text::printable;
use pitfall_sdk::{Declaration, Level};
use serde_json::{Value, json};

use crate::{inert, position};

const SCHEMA: &str =
    "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json";

/// `policies` are those that ran. Their codes are the log's rules. `page` gives the Markdown that
/// explains a `POLICY/CODE`; to keep the log small, only a rule with a result carries it.
pub fn sarif(
    out: &mut dyn Write,
    outcome: &Outcome,
    policies: &[&Declaration],
    page: impl Fn(&str) -> String,
) -> io::Result<()> {
    let raised: BTreeSet<_> = outcome.findings.iter().map(Found::rule).collect();
    let rule = |policy, code| {
        let mut rule = rule(policy, code);
        if let Some(id) = rule["id"].as_str().and_then(|id| raised.get(id)) {
            rule["help"]["markdown"] = page(id).into();
        }
        rule
    };
    let rules: Vec<_> = (policies.iter())
        .flat_map(|policy| policy.codes.iter().chain([&NOT_CHECKED]).map(|code| rule(policy, code)))
        .collect();
    let skipped = outcome.skipped.iter().map(|skipped| {
        let text = format!("Skipped in {}: {}.", skipped.policy, skipped.reason);
        notification("note", &Remark::new(text))
    });
    let notifications: Vec<_> = (outcome.errors.iter().map(|error| notification("error", error)))
        .chain(outcome.notes.iter().map(|note| notification("note", note)))
        .chain(skipped)
        .collect();
    let mut log = json!({
        "$schema": SCHEMA,
        "version": "2.1.0",
        "runs": [{
            "tool": {"driver": {
                "name": "pitfall",
                "version": env!("CARGO_PKG_VERSION"),
                "rules": rules,
            }},
            "invocations": [{
                "executionSuccessful": outcome.errors.is_empty(),
                "toolExecutionNotifications": notifications,
            }],
            "columnKind": "unicodeCodePoints",
        }],
    });
    log["runs"][0]["results"] = outcome.findings.iter().map(result).collect();
    inert::json(out, &log)
}

fn rule(policy: &Declaration, code: &Code) -> Value {
    let id = format!("{}/{}", policy.id, code.name);
    json!({
        "id": id,
        "shortDescription": {"text": code.summary},
        "fullDescription": {"text": format!("{}. {}", policy.summary, code.summary)},
        "help": {"text": format!("Run `pitfall explain {id}`.")},
        "defaultConfiguration": {"level": level(code.level)},
    })
}

fn result(found: &Found) -> Value {
    let Found { finding, object, place, related, fingerprint, .. } = found;
    let mut result = json!({
        "ruleId": found.rule(),
        "level": level(finding.level),
        "message": message(&found.description()),
        "locations": [location(object, place.as_ref())],
        "partialFingerprints": {"pitfall/v1": fingerprint},
    });
    // GitHub reads only this one. Its upload action works it out where it finds the file, and
    // warns of any other value.
    if place.as_ref().is_none_or(|place| place.file == Place::STDIN) {
        result["partialFingerprints"]["primaryLocationLineHash"] = fingerprint.as_deref().into();
    }
    if !related.is_empty() {
        let locations = related.iter().enumerate().map(|(id, field)| {
            let mut location = location(&field.object, field.place.as_ref());
            location["id"] = id.into();
            location["message"] = message(&format!("{}: {}", field.path, field.note));
            location
        });
        result["relatedLocations"] = locations.collect();
    }
    result
}

fn location(object: &ObjectName, place: Option<&Place>) -> Value {
    let (file, line) = position::file_and_line(object, place);
    let mut region = json!({"startLine": line});
    if let Some(place) = place {
        region["startColumn"] = place.column.into();
        if let Some(end) = place.printable_end_column() {
            region["endColumn"] = end.into();
        }
    }
    json!({
        "logicalLocations": [{"fullyQualifiedName": printable(&object.to_string()), "kind": "resource"}],
        "physicalLocation": {"artifactLocation": {"uri": uri(&file)}, "region": region},
    })
}

fn notification(level: &str, remark: &Remark) -> Value {
    let mut notification = json!({"level": level, "message": message(&remark.message)});
    if let Some(file) = &remark.file {
        let mut location = json!({"artifactLocation": {"uri": uri(file)}});
        if let Some(line) = remark.line {
            location["region"] = json!({"startLine": line});
        }
        notification["locations"] = json!([{"physicalLocation": location}]);
    }
    notification
}

/// Even in SARIF's plain text, `[text](target)` is a link.
fn message(text: &str) -> Value {
    json!({"text": printable(text).replace("](", "] (")})
}

fn level(level: Level) -> &'static str {
    match level {
        Level::Deny => "error",
        Level::Warn => "warning",
    }
}

fn uri(file: &str) -> String {
    const RESERVED: &AsciiSet =
        &NON_ALPHANUMERIC.remove(b'/').remove(b'.').remove(b'-').remove(b'_').remove(b'~');
    let path = file.replace(std::path::MAIN_SEPARATOR, "/");
    let path = utf8_percent_encode(&path, RESERVED).to_string();
    if Path::new(file).is_absolute() {
        format!("file:///{}", path.trim_start_matches('/'))
    } else {
        path
    }
}
