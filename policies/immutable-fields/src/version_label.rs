//! The labels whose value changes with each release.

use pitfall_sdk::prelude::*;

/// Those of `labels` that hold a version, unless the workload's `name` changes along with it.
pub fn find<'a>(labels: &'a Labels, name: &str) -> Vec<(&'a str, &'a str)> {
    let is_outside_name =
        |version: &str| !digits_and_letters(name).contains(&digits_and_letters(version));
    labels
        .iter()
        .filter(|(key, value)| version_in(key, value).is_some_and(is_outside_name))
        .collect()
}

fn version_in<'a>(key: &str, value: &'a str) -> Option<&'a str> {
    match key {
        "app.kubernetes.io/version" => as_version(value),
        "helm.sh/chart" | "chart" => {
            value.match_indices('-').find_map(|(dash, _)| as_version(&value[dash + 1..]))
        }
        _ => None,
    }
}

/// `1.2` and what follows it. A bare `v1` names a track that runs beside others, and stays.
fn as_version(text: &str) -> Option<&str> {
    let version = text.strip_prefix('v').unwrap_or(text);
    let (major, rest) = version.split_once('.')?;
    let is_number = !major.is_empty() && major.bytes().all(|byte| byte.is_ascii_digit());
    (is_number && rest.starts_with(|c: char| c.is_ascii_digit())).then_some(version)
}

/// A name spells `1.2.0` as `1-2-0` or `120`.
fn digits_and_letters(text: &str) -> String {
    text.chars().filter(char::is_ascii_alphanumeric).collect()
}
