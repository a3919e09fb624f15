//! Asks whether a named object is missing, for all the rules that report that.

use std::collections::HashSet;
use std::rc::Rc;

use pitfall_references::{Inventory, Missing, Usage, Wanted};
use pitfall_sdk::prelude::*;
use serde_json::Value;

use crate::consumer::{Consumer, Need};
use crate::references;
use crate::rules::Review;
use crate::target::Target;

impl Review<'_> {
    pub fn inventory(&self) -> Rc<Inventory<Target>> {
        Inventory::of(self.cluster, &self.settings.producers)
    }

    pub fn missing(&self, wanted: Wanted) -> Option<Missing<Target>> {
        let is_used = |object: Wanted| self.cluster.derive(usage).includes(object);
        self.inventory().missing(wanted, self.request, self.cluster, &is_used)
    }

    /// The objects of these kinds that the pods wait for in vain, each at its first mention.
    pub fn missing_needs<'c>(
        &self,
        consumer: &'c Neighbour<Consumer>,
        kinds: &[Api],
    ) -> Vec<(&'c Need, Missing<Target>)> {
        // What a stopped workload once needed is often removed on purpose.
        if !consumer.wants_pods && consumer.metadata().is_stored() {
            return Vec::new();
        }
        let (mut asked, mut missing) = (HashSet::new(), Vec::new());
        for need in consumer.required().filter(|need| kinds.contains(&need.api)) {
            let is_first = asked.insert((need.api, &need.name));
            if is_first && !consumer.may_write(need) && !crate::rules::is_told_alone(need) {
                let wanted = need.wanted_by(consumer.metadata());
                missing.extend(self.missing(wanted).map(|absence| (need, absence)));
            }
        }
        missing
    }
}

impl Need {
    pub fn wanted_by<'a>(&'a self, consumer: &'a Metadata) -> Wanted<'a> {
        let namespace = if self.api.namespaced { consumer.namespace.as_str() } else { "" };
        Wanted { api: self.api, namespace, name: &self.name }
    }
}

/// Everything that a workload or a row of the table refers to.
fn usage(cluster: &Cluster) -> Usage {
    let mut usage = Usage::default();
    for lookup in Consumer::LOOKUPS {
        // An object that cannot be read is told so by its own check.
        let read = |object: &Object, _| Ok(Consumer::read(lookup.api, object).ok().flatten());
        for consumer in cluster.list_optional_with(lookup, read) {
            consumer.needs.iter().for_each(|need| usage.add(need.wanted_by(&consumer.metadata)));
        }
    }
    for api in references::referrers() {
        let is_for_api =
            |row: &references::Reference| (row.group, row.kind) == (api.group(), api.kind);
        let rows: Vec<_> = references::all(&[]).filter(is_for_api).collect();
        let read = |object: &Object, _| Ok(object.read_whole::<Value>().ok());
        for referrer in cluster.list_optional_with(&Lookup::all(api), read) {
            let found =
                rows.iter().flat_map(|row| row.find(&referrer, &referrer.metadata.namespace));
            found.for_each(|found| usage.add(found.wanted));
        }
    }
    usage
}
