//! Reading a file, finding its fields, and the edit that `--fix` makes.
#![no_main]

use pitfall_manifest::Manifest;
use pitfall_sdk::{Path, Segment};
use serde_json::Value;

/// Aliases can make a small file into millions of values.
const MOST_JSON_BYTES: usize = 100_000;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let before = Manifest::read(bytes);
    if before.objects.iter().map(|object| object.json.len()).sum::<usize>() > MOST_JSON_BYTES {
        return;
    }
    let Some(fixed) = quote_everything(&before) else { return };
    let after = Manifest::read(fixed);
    assert_eq!(before.objects.len(), after.objects.len(), "the fix keeps every object");
    for (before, after) in values(&before).iter().zip(&values(&after)) {
        assert!(differ_only_in_types(before, after), "{before} became {after}");
    }
    assert!(quote_everything(&after).is_none(), "the fix is idempotent");
});

fn values(manifest: &Manifest) -> Vec<Value> {
    let read = |json: &str| match serde_json::from_str(json) {
        Err(error) if error.to_string().starts_with("recursion limit") => Value::Null,
        value => value.expect("an object's JSON is valid"),
    };
    manifest.objects.iter().map(|object| read(&object.json)).collect()
}

fn quote_everything(manifest: &Manifest) -> Option<Vec<u8>> {
    let mut fields = Vec::new();
    for (object, value) in manifest.objects.iter().zip(values(manifest)) {
        assert!(manifest.source.text().get(manifest.source.extent(object)).is_some());
        for (path, is_quotable) in paths(&value, &Path::default()) {
            let location = manifest.source.locate(object, &path);
            assert!(!manifest.source.text()[location.span].contains(['\n', '\r']));
            fields.extend(is_quotable.then_some((object, path)));
        }
    }
    manifest.source.quote(fields.iter().map(|(object, path)| (*object, path))).bytes
}

/// The path of everything in `value`, and whether that is a boolean or a number.
fn paths(value: &Value, path: &Path) -> Vec<(Path, bool)> {
    let fields = value.as_object().into_iter().flatten();
    let items = value.as_array().into_iter().flatten().enumerate();
    let children = (fields.map(|(key, field)| (Segment::Key(key.clone()), field)))
        .chain(items.map(|(index, item)| (Segment::Index(index), item)));
    let below = children.flat_map(|(step, child)| paths(child, &path.join(&vec![step].into())));
    below.chain([(path.clone(), value.is_boolean() || value.is_number())]).collect()
}

fn differ_only_in_types(before: &Value, after: &Value) -> bool {
    match (before, after) {
        (Value::Object(a), Value::Object(b)) => {
            a.keys().eq(b.keys())
                && a.values().zip(b.values()).all(|(a, b)| differ_only_in_types(a, b))
        }
        (Value::Array(a), Value::Array(b)) => {
            a.len() == b.len() && a.iter().zip(b).all(|(a, b)| differ_only_in_types(a, b))
        }
        (Value::Bool(_) | Value::Number(_), Value::String(_)) => true,
        _ => before == after,
    }
}
