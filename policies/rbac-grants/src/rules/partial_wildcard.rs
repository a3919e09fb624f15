use pitfall_sdk::prelude::*;
use pitfall_sdk::text::is_placeholder;

use crate::access::{Access, Wanted};
use crate::review::Review;
use crate::role::{Entries, Rule, split_resource};

pub const CODE: Code =
    Code::warn("partial-wildcard", "A rule has a `*` where RBAC takes it as a plain character.")
        .evidence(Evidence::Reproduced);

pub fn check(rule: &Rule, review: &Review, report: &mut Report) {
    let mut tell = |field, index, entry, meant: Access, remedy| {
        if review.lacks(&meant) {
            let problem = format!(
                "is {}, in which RBAC does not expand the *, so it grants nothing.",
                quote(entry)
            );
            report.add(CODE, rule.path(field).at(index), problem, remedy);
        }
    };
    for (index, group) in starred(&rule.api_groups).filter(|(_, group)| *group != "*") {
        let meant = Access { groups: Wanted::Like(group), ..Access::of(rule) };
        tell("apiGroups", index, group, meant, "List each group by its whole name.");
    }
    for (index, entry) in starred(&rule.resources).filter(|(_, entry)| !is_wildcard(entry)) {
        let meant = Access { resources: Wanted::Like(entry), ..Access::of(rule) };
        tell("resources", index, entry, meant, "List each resource and subresource by name.");
    }
    // Signers, and some programs, ask about a name that has a star in it.
    let is_stored = |entry| review.catalog.find(split_resource(entry).0, rule).is_some();
    if rule.resource_names.is_empty() || !rule.resources.iter().any(is_stored) {
        return;
    }
    for (index, name) in starred(&rule.resource_names) {
        let meant = Access { name: Some(""), ..Access::of(rule) };
        let remedy = "List each name in full, or remove resourceNames to allow every object.";
        tell("resourceNames", index, name, meant, remedy);
    }
}

fn starred(entries: &Entries) -> impl Iterator<Item = (usize, &str)> {
    entries.iter().enumerate().filter(|(_, entry)| entry.contains('*') && !is_placeholder(entry))
}

/// `*`, or one subresource of every resource, as in `*/scale`.
fn is_wildcard(entry: &str) -> bool {
    let (name, subresource) = split_resource(entry);
    name == "*" && subresource.is_none_or(|subresource| !subresource.contains('*'))
}
