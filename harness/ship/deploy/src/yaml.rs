//! Writing YAML.

use serde_json::Value;

/// One document, with sorted keys and no folded lines.
pub fn text(value: &Value) -> String {
    let mut value = value.clone();
    value.sort_all_objects();
    let options = serde_saphyr::ser_options! { folded_wrap_chars: usize::MAX };
    serde_saphyr::to_string_with_options(&value, options).expect("any JSON value is valid YAML")
}

/// A file of documents below a comment.
pub fn file(comment: &str, documents: &[Value]) -> String {
    let documents: Vec<_> = documents.iter().map(text).collect();
    header(comment) + &documents.join("---\n")
}

fn header(comment: &str) -> String {
    let lines = comment.lines().chain(["Generated from the policies' declarations."]);
    lines.map(|line| format!("# {line}\n")).collect()
}
