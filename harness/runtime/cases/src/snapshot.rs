//! The exact responses of a case, as text that a person can review.

use std::fs;
use std::io::ErrorKind;
use std::path::Path;

use pitfall_host::{AdmissionRequest, AdmissionResponse};
use pitfall_sdk::text::printable;
use serde_json::json;
use similar::TextDiff;

use crate::error::About;
use crate::{Error, Trial, Verdict};

pub const SNAPSHOT_FILE: &str = "responses.snap";

pub(crate) fn section(trial: &Trial, responses: &str) -> String {
    format!("# {}\n{responses}", printable(&trial.to_string()))
}

pub(crate) fn responses(trial: &Trial, responses: &[AdmissionResponse]) -> String {
    let lines = trial.requests.iter().zip(responses).flat_map(|(asked, got)| lines(asked, got));
    lines.map(|line| printable(&line) + "\n").collect()
}

/// `UPDATE Pod kafka/broker-0`
pub(crate) fn subject(request: &AdmissionRequest) -> String {
    let given = |part: &Option<String>| part.clone().filter(|text| !text.is_empty());
    let namespace = given(&request.namespace).filter(|_| request.kind.kind != "Namespace");
    let name: Vec<_> = namespace.into_iter().chain(given(&request.name)).collect();
    let subresource = given(&request.sub_resource).map(|name| format!("/{name}"));
    let (operation, kind) = (&request.operation, &request.kind.kind);
    let subject =
        format!("{operation} {kind}{} {}", subresource.unwrap_or_default(), name.join("/"));
    subject.trim_end().into()
}

fn lines(request: &AdmissionRequest, response: &AdmissionResponse) -> Vec<String> {
    let code = response.status.as_ref().and_then(|status| status.code);
    let code = code.map(|code| format!(" ({code})")).unwrap_or_default();
    let mut lines = vec![format!("{}: {}{code}", subject(request), Verdict::of(response))];
    let message = response.message().into_iter().flat_map(|message| message.split('\n'));
    lines.extend(message.map(|line| format!("  message: {line}")));
    lines.extend(response.warnings.iter().map(|warning| format!("  warning: {warning}")));
    let operations = response.patch.iter().flat_map(|patch| patch.iter());
    lines.extend(operations.map(|operation| format!("  patch: {}", json!(operation))));
    let annotations = response.audit_annotations.iter();
    lines.extend(annotations.map(|(key, value)| format!("  audit annotation: {key}={value}")));
    lines
}

/// How `responses` differ from the snapshot in `folder`, if they do.
pub(crate) fn difference(folder: &Path, responses: &str) -> Result<Option<String>, Error> {
    let path = folder.join(SNAPSHOT_FILE);
    let stored = match fs::read_to_string(&path) {
        Err(error) if error.kind() == ErrorKind::NotFound => {
            return Ok(Some(format!("{SNAPSHOT_FILE} is missing; --bless writes it")));
        }
        // Git may have converted the line ends.
        stored => stored.about(&path)?.replace("\r\n", "\n"),
    };
    Ok((stored != responses).then(|| {
        let diff = TextDiff::from_lines(stored.as_str(), responses);
        let diff = diff.unified_diff().context_radius(2).to_string();
        format!("the responses differ from {SNAPSHOT_FILE}; --bless accepts them\n{diff}")
    }))
}

pub(crate) fn write(folder: &Path, responses: &str) -> Result<(), Error> {
    let path = folder.join(SNAPSHOT_FILE);
    fs::write(&path, responses).about(&path)
}
