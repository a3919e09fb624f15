use pitfall_references::is_slip;
use pitfall_sdk::prelude::*;
use pitfall_sdk::text::enumerate;

use crate::access::{Access, Wanted};
use crate::catalog::Group;
use crate::review::Review;
use crate::role::{Entries, REQUEST_VERBS, Rule, split_resource};

pub const CODE: Code =
    Code::warn("misspelt-verb", "A rule has a verb that is only like one that requests have.")
        .evidence(Evidence::Reproduced);

const POD_EXEC: &str = "pods/exec";

/// Words from kubectl, HTTP and other systems, and the verbs that they stand for.
const SYNONYMS: &[(&[&str], &[&str])] = &[
    (&["read", "view"], &["get", "list", "watch"]),
    (&["describe"], &["get"]),
    (&["write"], &["create", "update", "patch"]),
    (&["edit", "modify"], &["update", "patch"]),
    (&["apply"], &["patch"]),
    (&["add", "post", "exec"], &["create"]),
    (&["put", "replace"], &["update"]),
    (&["remove"], &["delete"]),
    (&["all"], &["*"]),
];

pub fn check(rule: &Rule, review: &Review, report: &mut Report) {
    // A program may ask about verbs of its own on resources of its own.
    let is_built_in = |entry| {
        let resource = review.catalog.find(split_resource(entry).0, rule);
        resource.is_some_and(|resource| resource.is_built_in)
    };
    let takes_no_other_verbs = rule.resources.iter().any(is_built_in)
        || (rule.resources.has("*") && review.catalog.widest_group(rule) == Some(Group::Fixed));

    for (index, verb) in rule.verbs.iter().enumerate() {
        let meant = meant_verbs(verb, takes_no_other_verbs);
        let mut access = Access { verbs: Wanted::AnyOf(&meant), ..Access::of(rule) };
        // To create pods is another right than to run a command in one.
        let is_exec_on_pods = verb.eq_ignore_ascii_case("exec")
            && rule.resources.has("pods")
            && !rule.resources.has(POD_EXEC);
        if is_exec_on_pods {
            access.resources = Wanted::One(POD_EXEC);
        }
        if meant.is_empty() || !review.lacks(&access) {
            continue;
        }
        let problem =
            format!("is {}, which no request has as its verb, so it grants nothing.", quote(verb));
        let remedy = match enumerate(meant.iter().map(quote)) {
            verbs if is_exec_on_pods => {
                format!("Grant {verbs} on {}, in a rule of its own.", quote(POD_EXEC))
            }
            verbs if meant.iter().count() == 1 => format!("Write {verbs}."),
            verbs => format!("Write {verbs}, each as an item of its own."),
        };
        report.add(CODE, rule.path("verbs").at(index), problem, remedy);
    }
}

/// Empty for a real verb, and for one that is like none.
fn meant_verbs(written: &str, takes_no_other_verbs: bool) -> Entries {
    if REQUEST_VERBS.contains(&written) {
        return Entries::default();
    }
    let lower = written.to_lowercase();
    let words = || lower.split([',', ' ']).filter(|word| !word.is_empty());
    if words().all(|word| REQUEST_VERBS.contains(&word)) {
        return words().map(String::from).collect();
    }
    let slip = REQUEST_VERBS.into_iter().find(|verb| is_slip(&lower, verb));
    let synonym = SYNONYMS.iter().find(|(words, _)| words.contains(&lower.as_str()));
    match (slip, synonym) {
        (Some(verb), _) => Entries::from_iter([verb.to_owned()]),
        (None, Some((_, verbs))) if takes_no_other_verbs => {
            verbs.iter().map(|verb| verb.to_string()).collect()
        }
        _ => Entries::default(),
    }
}
