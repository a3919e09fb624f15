mod documents;
mod fix;
mod limits;
mod locations;
mod oracle;
mod properties;
mod saved;
mod templates;

use pitfall_manifest::{Manifest, ProblemKind};
use serde_json::Value;

/// A Namespace, up to and including its name. Four lines.
fn namespace(name: &str) -> String {
    format!("apiVersion: v1\nkind: Namespace\nmetadata:\n  name: {name}\n")
}

/// The same as one line of JSON.
fn namespace_json(name: &str) -> String {
    format!(r#"{{"apiVersion":"v1","kind":"Namespace","metadata":{{"name":"{name}"}}}}"#)
}

/// A YAML document as an item of a block sequence.
fn item(document: &str) -> String {
    format!("- {}\n", document.trim_end().replace('\n', "\n  "))
}

fn names(manifest: &Manifest) -> Vec<&str> {
    manifest.objects.iter().map(|object| object.name.as_str()).collect()
}

fn values(manifest: &Manifest) -> Vec<Value> {
    manifest.objects.iter().map(|object| serde_json::from_str(&object.json).unwrap()).collect()
}

fn problems(manifest: &Manifest) -> Vec<(ProblemKind, usize)> {
    manifest.problems.iter().map(|problem| (problem.kind, problem.line)).collect()
}
