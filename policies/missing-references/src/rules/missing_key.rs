use std::collections::BTreeSet;

use pitfall_references::{Wanted, has_maker_nearby};
use pitfall_sdk::cluster::Before;
use pitfall_sdk::prelude::*;
use pitfall_sdk::text::{enumerate, is_placeholder};

use super::Review;
use crate::consumer::{Consumer, Purpose};
use crate::target::{Keys, Target};

pub const CODE: Code =
    Code::deny("missing-key", "A pod asks for a key that its ConfigMap or Secret lacks.")
        .only_in(Venue::OFFLINE)
        .evidence(Evidence::FromSource);

pub fn check(consumer: &Neighbour<Consumer>, review: Review, report: &mut Report) {
    for need in
        consumer.required().filter(|need| !need.keys.is_empty() && !consumer.may_write(need))
    {
        let wanted = need.wanted_by(consumer.metadata());
        let Some(target) = with_known_keys(wanted, review) else { continue };
        let Some(keys) = &target.keys else { continue };
        let is_variable = need.purpose == Purpose::Environment;
        let outcome =
            if is_variable { "the container is never created" } else { "the pod never starts" };
        for (key, path) in &need.keys {
            let is_binary = is_variable && keys.binary.contains(key);
            if (keys.all.contains(key) && !is_binary) || is_placeholder(key) || report.is_full() {
                continue;
            }
            let (lack, remedy) = match is_binary {
                true => {
                    ("has only in binaryData", "Move it to data, or mount it as a file.".into())
                }
                false => (
                    "lacks",
                    format!("{}, add the key, or set optional to true.", suggest(key, &keys.all)),
                ),
            };
            let problem = format!("is {}, which {target} {lack}, so {outcome}.", quote(key));
            let is_certain = consumer.wants_pods && !may_get_key(&target, key, wanted, review);
            report
                .add(CODE, path.clone(), problem, remedy)
                .related(&target, path![keys.field], "its keys")
                .certain_if(is_certain);
        }
    }
}

/// The ConfigMap or Secret, unless a controller writes to it or its versions disagree on the keys.
pub fn with_known_keys(wanted: Wanted, review: Review) -> Option<Neighbour<Target>> {
    let versions = review.versions(wanted);
    let first = versions.first().filter(|first| first.keys.is_some())?;
    let are_alike = versions.iter().all(|version| version.keys == first.keys);
    (are_alike && !review.inventory().products.names(wanted)).then(|| first.clone())
}

/// The start of a remedy: the nearest name, or those that there are.
pub fn suggest(wrong: &str, names: &BTreeSet<String>) -> String {
    const MAX_COMPARED: usize = 100;
    let only = names.first().filter(|_| names.len() == 1).map(String::as_str);
    match only.or_else(|| nearest(wrong, names.iter().take(MAX_COMPARED).map(String::as_str))) {
        Some(name) => format!("Use {}", quote(name)),
        None => format!("Use one of {}", enumerate(Quoted::all(names))),
    }
}

/// Is quoted only if it is shown.
struct Quoted<'a>(&'a str);

impl<'a> Quoted<'a> {
    fn all(names: &'a BTreeSet<String>) -> impl Iterator<Item = Self> {
        names.iter().map(|name| Self(name))
    }
}

impl std::fmt::Display for Quoted<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(&quote(self.0))
    }
}

/// Whether a Job or an operator may add the key, or `apply` may keep one that is stored.
fn may_get_key(target: &Neighbour<Target>, key: &str, wanted: Wanted, review: Review) -> bool {
    let Review { request, cluster, .. } = review;
    let is_stored = match cluster.before(target.api(), target.metadata()) {
        Before::Was(json) if !target.metadata().is_stored() => {
            let old = Object::new(json);
            old.metadata().is_ok_and(Metadata::is_stored)
                && Keys::read(&old).is_some_and(|keys| keys.all.contains(key))
        }
        _ => false,
    };
    is_stored
        || review.inventory().products.may_include(wanted, request)
        || has_maker_nearby(wanted, request, cluster)
}
