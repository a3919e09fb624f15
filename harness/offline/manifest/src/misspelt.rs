//! Telling a manifest with a slip in its first lines from YAML that is something else.

use pitfall_sdk::text::{nearest, quote};
use pitfall_yaml::{Node, Value};

use crate::problem::Flaw;

const HEADER: [&str; 3] = ["apiVersion", "kind", "metadata"];

/// The slip that keeps a document from having all of `apiVersion`, `kind` and `metadata`.
pub(crate) fn header(document: &Node) -> Option<Flaw> {
    let missing: Vec<_> = HEADER.into_iter().filter(|key| document.get(key).is_none()).collect();
    if missing.is_empty() {
        return unindented_name(document);
    }
    if document.get("apiVersion").is_some_and(|version| version.as_str().is_none()) {
        return None;
    }
    let written_for = |key| document.entries().iter().find(|entry| is_slip(&entry.key, key));
    let slips: Vec<_> = missing.iter().map(|key| written_for(key)).collect::<Option<_>>()?;
    // With none of the three in place, it is more likely another program's format.
    (missing.len() < HEADER.len()).then(|| {
        let message = format!("{} is misspelt as {}", missing[0], quote(&slips[0].key));
        Flaw::invalid(slips[0].key_span.start(), message)
    })
}

/// Other programs have a `version` or an `api_version` beside `kind` and `metadata`, on purpose.
pub(crate) fn is_slip(written: &str, meant: &str) -> bool {
    written.len().abs_diff(meant.len()) <= 1
        && (meant != "apiVersion" || !written.contains(['_', '-']))
        && nearest(written, [meant]).is_some()
}

fn unindented_name(document: &Node) -> Option<Flaw> {
    let name = document.entry("name")?;
    matches!(document.get("metadata")?.value, Value::Null).then(|| {
        Flaw::invalid(
            name.key_span.start(),
            "metadata is empty; indent the name that stands beside it",
        )
    })
}
