//! Settings that are too large to judge within a webhook's time.

use pitfall_sdk::prelude::*;
use pitfall_sdk::view::{self, Unreadable};
use serde_json::Value as Json;

/// The kubelet has 125 fields, so real settings come nowhere near either.
const MAX_BYTES: usize = 256 << 10;
const MAX_VALUES: usize = 5000;

/// Decodes the JSON at `path`, unless it is too long.
pub fn read<'a, T: Deserialize<'a>>(json: &'a str, path: &Path) -> Result<T, Unreadable> {
    if json.len() > MAX_BYTES {
        let problem = format!("is past the size limit of {} KiB", MAX_BYTES >> 10);
        return Err(Unreadable::new(path.clone(), problem));
    }
    view::read(json).map_err(|error| error.within(path))
}

/// Fails for too many values.
pub fn check(json: &Json, path: &Path) -> Checked {
    // serde_json has bounded the depth. A long key multiplies what lies under it, since each
    // setting keeps a copy of its path.
    fn count(json: &Json) -> usize {
        match json {
            Json::Array(items) => items.iter().map(count).fold(1, usize::saturating_add),
            Json::Object(entries) => (entries.iter())
                .map(|(key, value)| count(value).saturating_mul(1 + key.len() / 1024))
                .fold(1, usize::saturating_add),
            _ => 1,
        }
    }
    if count(json) > MAX_VALUES {
        return Err(Unreadable::new(
            path.clone(),
            format!("is past the size limit of {MAX_VALUES} values"),
        ));
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_key_weighs_on_every_value_under_it() {
        let under = |length| serde_json::json!({"k".repeat(length): vec![""; 100]});
        assert!(check(&under(1000), &Path::default()).is_ok());
        assert!(check(&under(100_000), &Path::default()).is_err());
    }

    #[test]
    fn long_text_is_not_decoded() {
        let read = |bytes| read::<Json>(&(" ".repeat(bytes - 1) + "1"), &path!["spec"]);
        assert_eq!(read(MAX_BYTES), Ok(1.into()));
        let error = read(MAX_BYTES + 1).unwrap_err();
        assert_eq!(error.to_string(), "spec is past the size limit of 256 KiB");
    }

    #[test]
    fn nested_values_count_towards_the_limit() {
        let with_items = |count| serde_json::json!({"clusterDNS": vec![""; count]});
        assert!(check(&with_items(MAX_VALUES - 2), &Path::default()).is_ok());
        assert!(check(&with_items(MAX_VALUES - 1), &Path::default()).is_err());
    }
}
