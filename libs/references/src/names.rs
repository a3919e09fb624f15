//! Which names are near each other.

use std::collections::BTreeSet;
use std::ops::Bound::{Excluded, Unbounded};

/// No object has a longer name.
pub(crate) const MAX_NAME_BYTES: usize = 253;

/// Whether the names differ by a slip of a letter or two. Siblings such as `db-1` and `db-2`, or
/// `db-ro` and `db-rw`, do not.
pub fn is_slip(a: &str, b: &str) -> bool {
    if a == b || a.len().abs_diff(b.len()) > 2 || a.len() > MAX_NAME_BYTES {
        return false;
    }
    let only = |name: &str, keep: fn(&char) -> bool| -> String {
        name.chars().filter(keep).map(|c| c.to_ascii_lowercase()).collect()
    };
    if only(a, char::is_ascii_digit) != only(b, char::is_ascii_digit) {
        return false;
    }
    if only(a, char::is_ascii_alphanumeric) == only(b, char::is_ascii_alphanumeric) {
        return true;
    }
    let (a, b) = (Vec::from_iter(a.split('-')), Vec::from_iter(b.split('-')));
    let differing = Vec::from_iter(a.iter().zip(&b).filter(|(a, b)| a != b));
    let ([(a, b)], true) = (differing.as_slice(), a.len() == b.len()) else { return false };
    match (strsim::osa_distance(a, b), a.len().max(b.len())) {
        (1, 5..) | (2, 9..) => true,
        // In a short word another letter makes another word.
        (1, 4) => a.len() != b.len() || a.chars().all(|c| b.contains(c)),
        _ => false,
    }
}

/// Whether one name is the other with words put before it, or after it.
pub fn is_affixed(a: &str, b: &str) -> bool {
    let (short, long) = if a.len() < b.len() { (a, b) } else { (b, a) };
    long.strip_prefix(short).is_some_and(|rest| rest.starts_with('-'))
        || long.strip_suffix(short).is_some_and(|rest| rest.ends_with('-'))
}

/// Whether these are the names that Kubebuilder leaves for kustomize to replace.
pub fn is_scaffold(namespace: &str, name: &str) -> bool {
    namespace == "system" && matches!(name, "webhook-service" | "controller-manager" | "service")
}

/// Each run of whole words in `name`: `a-b` gives `a`, `a-b` and `b`.
pub(crate) fn word_runs(name: &str) -> impl Iterator<Item = &str> {
    const MAX_WORDS: usize = 16;
    let breaks = || name.match_indices(['-', '.']).map(|(at, _)| at).take(MAX_WORDS);
    let starts = [0].into_iter().chain(breaks().map(|at| at + 1));
    starts.flat_map(move |start| {
        let ends = breaks().chain([name.len()]).filter(move |end| *end > start);
        ends.map(move |end| &name[start..end])
    })
}

/// A set of names in which near ones are found without trying each.
#[derive(Default)]
pub(crate) struct Names {
    forwards: BTreeSet<String>,
    backwards: BTreeSet<String>,
}

impl Names {
    pub fn insert(&mut self, name: &str) {
        self.forwards.insert(name.into());
        self.backwards.insert(reversed(name));
    }

    /// Those that begin or end most like `name`, and those that are a part of it. A near name
    /// shares one end with it, and so sorts beside it from that end.
    pub fn around(&self, name: &str) -> BTreeSet<String> {
        let parts = word_runs(name).filter(|part| self.forwards.contains(*part)).map(String::from);
        let by_start = beside(&self.forwards, name).cloned();
        let backwards = reversed(name);
        let by_end = beside(&self.backwards, &backwards).map(|name| reversed(name));
        parts.chain(by_start).chain(by_end).filter(|other| other != name).collect()
    }
}

fn beside<'a>(names: &'a BTreeSet<String>, name: &str) -> impl Iterator<Item = &'a String> {
    const EACH_WAY: usize = 8;
    let before = names.range::<str, _>((Unbounded, Excluded(name))).rev().take(EACH_WAY);
    before.chain(names.range::<str, _>((Excluded(name), Unbounded)).take(EACH_WAY))
}

fn reversed(name: &str) -> String {
    name.chars().rev().collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn slips_are_told_from_siblings() {
        for (a, b) in [
            ("key-driver", "keys-driver"),
            ("web-config", "web-confgi"),
            ("webconfig", "web-config"),
            ("db-credentials", "db-credentails"),
            ("web-cert", "web-cetr"),
        ] {
            assert!(is_slip(a, b) && is_slip(b, a), "{a}");
        }
        for (a, b) in [
            ("shard-1", "shard-2"),
            ("db-ro", "db-rw"),
            ("zone-a", "zone-b"),
            ("web-east", "web-west"),
            ("web-cert", "web-cart"),
            ("config", "config2"),
            ("web", "web"),
        ] {
            assert!(!is_slip(a, b) && !is_slip(b, a), "{a}");
        }
    }

    #[test]
    fn an_affix_is_a_whole_word() {
        assert!(is_affixed("web", "shop-web") && is_affixed("web-config", "web"));
        assert!(!is_affixed("web", "webhook") && !is_affixed("web", "web"));
    }

    #[test]
    fn near_names_are_found_among_many() {
        let mut names = Names::default();
        (0..1000).for_each(|number| names.insert(&format!("web-a{number}")));
        for name in ["web", "xeb-config", "web-confi"] {
            names.insert(name);
        }
        let around = names.around("web-config");
        assert!(["web", "xeb-config", "web-confi"].iter().all(|name| around.contains(*name)));
        assert!(around.len() < 40);
    }
}
