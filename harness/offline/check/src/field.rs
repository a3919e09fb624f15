//! Names the field of a finding in a way that outlasts edits around it.

use std::cell::LazyCell;

use pitfall_sdk::{Path, Segment};
use serde_json::Value;

use crate::Found;

/// Sets [`Found::field`] for the findings on the object that has this JSON.
pub(crate) fn name_all(findings: &mut [Found], json: &str) {
    let object = LazyCell::new(|| serde_json::from_str::<Value>(json).unwrap_or_default());
    for found in findings {
        let segments = found.finding.path.segments();
        let has_index = segments.iter().any(|segment| matches!(segment, Segment::Index(_)));
        found.field = name(segments, if has_index { &object } else { &Value::Null });
    }
}

pub(crate) fn without_item_names(path: &Path) -> String {
    name(path.segments(), &Value::Null)
}

/// Stored baselines hold this spelling, so it must not change.
fn name(segments: &[Segment], mut value: &Value) -> String {
    let mut name = String::new();
    for segment in segments {
        match segment {
            Segment::Key(key) => {
                // Within a Secret's data, even a name is a value.
                value = if matches!(&**key, "data" | "stringData") {
                    &Value::Null
                } else {
                    &value[key]
                };
                if !name.is_empty() {
                    name.push('.');
                }
                name += key;
            }
            Segment::Index(index) => {
                value = &value[index];
                name += &format!("[{}]", item_name(value).unwrap_or_default());
            }
        }
    }
    name
}

/// What tells an item from its neighbours: its name, or the key of a requirement or a toleration.
fn item_name(item: &Value) -> Option<&str> {
    item["name"].as_str().or_else(|| item.get("operator").and(item["key"].as_str()))
}

#[cfg(test)]
mod tests {
    use pitfall_sdk::path;

    #[test]
    fn an_item_goes_by_its_name_unless_that_may_be_secret() {
        let items =
            serde_json::json!([{"name": "a"}, {"key": "b", "operator": "In"}, {"key": "c"}]);
        let object = serde_json::json!({"spec": items, "stringData": {"users": items}});
        for (path, name) in [
            (path!["spec", 0, "x"], "spec[a].x"),
            (path!["spec", 1], "spec[b]"),
            (path!["spec", 2], "spec[]"),
            (path!["absent", 9, "x"], "absent[].x"),
            (path!["stringData", "users", 0], "stringData.users[]"),
        ] {
            assert_eq!(super::name(path.segments(), &object), name);
        }
    }
}
