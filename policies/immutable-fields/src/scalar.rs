//! Comparing and showing single values.

use std::borrow::Cow;

use pitfall_sdk::prelude::*;
use pitfall_sdk::text::is_placeholder;
use pitfall_workloads::Quantity;
use serde_json::Value;

use crate::schema::{ends_with, keys_backwards};

/// Scripts, files and the like. A `$` in them is seldom a placeholder, and they may hold a password.
const FREE_TEXT: [&str; 7] =
    ["annotations", "args", "binaryData", "command", "data", "env", "httpHeaders"];

pub fn text(value: &Value) -> Cow<'_, str> {
    value.as_str().map_or_else(|| value.to_string().into(), Cow::from)
}

pub fn quantity(value: &Value) -> Option<Quantity> {
    Quantity::deserialize(value).ok()
}

pub fn are_equal(path: &Path, old: &Value, new: &Value) -> bool {
    let is_amount = |map| matches!(map, "limits" | "overhead" | "requests");
    let is_quantity = keys_backwards(path).nth(1).is_some_and(is_amount)
        || ends_with(path, "sizeLimit")
        || ends_with(path, "divisor");
    // The API server rounds an amount up to a thousandth.
    let thousandths =
        |value| Some(quantity(value)?.billionths().saturating_add(999_999) / 1_000_000);
    text(old) == text(new)
        || (old.is_number() && old.as_f64() == new.as_f64())
        || (is_quantity && thousandths(old).is_some() && thousandths(old) == thousandths(new))
}

fn is_free_text(path: &Path) -> bool {
    keys_backwards(path).any(|key| FREE_TEXT.contains(&key))
}

/// Whether a template, a shell or SOPS may still put something else in its place.
pub fn may_be_filled_in(path: &Path, value: &Value) -> bool {
    let Some(text) = value.as_str() else { return false };
    // Kubernetes expands `$(NAME)` itself, when the container starts.
    let may_be_script = text.contains(char::is_whitespace) || text.contains("$(");
    text.starts_with("ENC[")
        || text.contains("${")
        || text.contains("{{")
        || (is_placeholder(text) && !(is_free_text(path) && may_be_script))
}

/// The value for a message, unless it is better left out.
pub fn show(path: &Path, value: &Value) -> Option<String> {
    let is_shown = !is_free_text(path) && !value.is_object() && !value.is_array();
    is_shown.then(|| value.as_str().map_or_else(|| value.to_string(), quote))
}
