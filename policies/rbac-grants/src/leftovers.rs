//! Dead entries that nobody misses in a role that is in use.

use pitfall_resources::Scope;
use pitfall_sdk::cluster::Before;
use pitfall_sdk::prelude::*;
use pitfall_sources::{Facts, helm};

use crate::catalog::Group;
use crate::review::Review;
use crate::role::{Role, Rule, split_resource};

impl Review<'_> {
    /// Whether to pass over an entry that is right elsewhere: in a ClusterRole with the same rules,
    /// or on an old cluster. At admission it is being written, and so is reported.
    pub fn is_leftover(&self, entry: &str, rule: &Rule) -> bool {
        self.cluster.is_offline() && self.mostly_works() && !self.is_of_interest(entry, rule)
    }

    /// Whether to pass over a misspelling. Every install of a chart has its role, so a program that
    /// needed the right would have failed long ago. An audit may be looking for just that failure.
    pub fn is_leftover_of_chart(&self, entry: &str, rule: &Rule) -> bool {
        self.cluster.venue() == Venue::Files
            && self.is_from_chart()
            && self.entries().any(|(other, rule)| other != entry && self.may_work(other, rule))
            && !self.is_of_interest(entry, rule)
    }

    fn is_of_interest(&self, entry: &str, rule: &Rule) -> bool {
        self.settings.leftovers || self.is_added(entry, rule)
    }

    fn is_from_chart(&self) -> bool {
        helm::is_from_chart(&self.role.metadata().labels)
            || self.request.origin.has_only_default_values
            || Facts::of(self.request).is_some_and(|facts| facts.is_printed_by_helm)
    }

    fn entries(&self) -> impl Iterator<Item = (&str, &Rule)> {
        let rules = self.role.rules.iter();
        rules.flat_map(|rule| rule.resources.iter().map(move |entry| (entry, rule)))
    }

    fn mostly_works(&self) -> bool {
        let (working, dead): (Vec<_>, Vec<_>) =
            self.entries().partition(|(entry, rule)| self.may_work(entry, rule));
        working.len() > dead.len()
    }

    fn may_work(&self, entry: &str, rule: &Rule) -> bool {
        match self.catalog.find(split_resource(entry).0, rule) {
            Some(resource) => resource.scope == Scope::Namespaced || !self.role.api().namespaced,
            None => entry == "*" || self.catalog.widest_group(rule) > Some(Group::Misspelt),
        }
    }

    /// Whether the change under review is known to bring the entry.
    fn is_added(&self, entry: &str, rule: &Rule) -> bool {
        let api = self.role.api();
        let old = match self.cluster.before(api, self.role.metadata()) {
            Before::Unknown => return false,
            // An audit reads each object as if it were being created.
            Before::Absent => return self.cluster.venue() == Venue::Files,
            Before::Was(json) => Role::read(api, &Object::new(json)).ok().flatten(),
        };
        let has_entry = |old: &Rule| {
            old.resources.has(entry)
                && old.api_groups.iter().any(|group| rule.api_groups.has(group))
        };
        old.is_some_and(|old| !old.rules.iter().any(has_entry))
    }
}
