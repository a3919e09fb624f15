//! Finds the fields that a table's row names.

use pitfall_sdk::Path;
use serde_json::Value;

/// The values at `field`, each with its path. The keys of `field` are parted by dots, and one that
/// holds dots stands in brackets: `metadata.annotations[example.com/key]`. A list on the way
/// stands for each of its items.
pub fn select<'a>(object: &'a Value, field: &str) -> Vec<(Path, &'a Value)> {
    let mut found = vec![(Path::default(), object)];
    for key in keys(field) {
        let mut children = Vec::new();
        for (path, parent) in found {
            match &parent[key] {
                Value::Null => {}
                Value::Array(items) => {
                    let list = path.at(key);
                    children.extend(items.iter().enumerate().map(|(at, item)| (list.at(at), item)));
                }
                child => children.push((path.at(key), child)),
            }
        }
        found = children;
    }
    found
}

/// The strings at `field` that are not empty.
pub fn texts<'a>(object: &'a Value, field: &str) -> Vec<&'a str> {
    select(object, field).into_iter().filter_map(|(_, value)| text(value)).collect()
}

/// The string, unless it is empty.
pub fn text(value: &Value) -> Option<&str> {
    value.as_str().filter(|text| !text.is_empty())
}

fn keys(field: &str) -> impl Iterator<Item = &str> {
    let (dotted, bracketed) = field.split_once('[').unwrap_or((field, ""));
    dotted.split('.').chain([bracketed.trim_end_matches(']')]).filter(|key| !key.is_empty())
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn lists_stand_for_their_items_and_brackets_keep_dots() {
        let object = json!({"a": [{"b": "x"}, 7, {"b": ["y", ""]}], "c": {"d.e/f": "z"}});
        let paths = select(&object, "a.b").into_iter().map(|(path, _)| path.to_string());
        assert_eq!(Vec::from_iter(paths), ["a[0].b", "a[2].b[0]", "a[2].b[1]"]);
        assert_eq!(texts(&object, "a.b"), ["x", "y"]);
        assert_eq!(texts(&object, "c[d.e/f]"), ["z"]);
        assert!(select(&object, "c.d").is_empty());
    }
}
