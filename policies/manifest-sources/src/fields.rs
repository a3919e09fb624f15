//! Goes through the fields of a document whose shape is not known.

use pitfall_sdk::Path;
use serde_json::Value;

/// Calls `visit` with `value` and with everything in it, each with its path.
pub fn each<'a>(value: &'a Value, path: &Path, visit: &mut impl FnMut(&Path, &'a Value)) {
    visit(path, value);
    match value {
        Value::Object(fields) => {
            fields.iter().for_each(|(key, field)| each(field, &path.at(key.as_str()), visit));
        }
        Value::Array(items) => {
            items.iter().enumerate().for_each(|(index, item)| each(item, &path.at(index), visit));
        }
        _ => {}
    }
}

/// The items of the list under `key`, each with its path.
pub fn items<'a>(document: &'a Value, key: &'a str) -> impl Iterator<Item = (Path, &'a Value)> {
    let items = document[key].as_array().into_iter().flatten();
    items.enumerate().map(move |(index, item)| (Path::default().at(key).at(index), item))
}
