//! The names that a run holds of some kinds.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::marker::PhantomData;
use std::rc::Rc;
use std::sync::Arc;

use pitfall_sdk::origin::Completeness;
use pitfall_sdk::prelude::*;
use pitfall_sdk::text::is_placeholder;

use crate::names::{MAX_NAME_BYTES, Names};
use crate::products::Product;
use crate::signs::Search;
use crate::{ExtraProducer, Missing, Products, Wanted};

/// The objects of the kinds of `T`, and those that the run will make.
pub struct Inventory<T> {
    /// Lacks a kind that could not be listed, or not all of it read.
    pub(crate) kinds: HashMap<Api, Stock>,
    pub products: Arc<Products>,
    view: PhantomData<T>,
}

/// The names of one kind.
#[derive(Default)]
pub(crate) struct Stock {
    /// The namespaces that hold each name. The empty one stands for any that is not known.
    pub namespaces: HashMap<String, BTreeSet<String>>,
    /// What is held or made, by namespace.
    pub names: HashMap<String, Names>,
    /// By namespace and name.
    pub made: HashMap<(String, String), Product>,
    /// By namespace, the text around the placeholders in names.
    patterns: BTreeMap<String, BTreeSet<(String, String)>>,
}

impl<T: Joinable> Inventory<T> {
    /// Reads the run once. `extra` must be the same at each call, as settings are.
    pub fn of(cluster: &Cluster, extra: &[ExtraProducer]) -> Rc<Self> {
        cluster.derive(|cluster| {
            let products = Products::of(cluster, extra);
            let stocks = T::LOOKUPS.iter().filter_map(|lookup| {
                Some((lookup.api, Stock::look_up(lookup, &products, cluster)?))
            });
            Self { kinds: stocks.collect(), products, view: PhantomData }
        })
    }

    /// Whether the run holds the object, in any unit.
    pub fn holds(&self, wanted: Wanted) -> bool {
        self.kinds.get(&wanted.api).is_some_and(|stock| stock.holds(wanted))
    }

    /// `Some` if the object is not there, and that is worth telling. `is_used` says whether
    /// anything refers to an object: one that is in use was not meant by a name merely like it.
    pub fn missing(
        &self,
        wanted: Wanted,
        request: &Request,
        cluster: &Cluster,
        is_used: &dyn Fn(Wanted) -> bool,
    ) -> Option<Missing<T>> {
        let wanted =
            if wanted.api.namespaced { wanted } else { Wanted { namespace: "", ..wanted } };
        let stock = self.kinds.get(&wanted.api)?;
        let is_unclear = wanted.name.is_empty()
            || wanted.name.len() > MAX_NAME_BYTES
            || is_placeholder(wanted.name)
            || is_placeholder(wanted.namespace);
        if is_unclear
            || stock.holds(wanted)
            || Products::is_provided(wanted)
            || request.object.is_terminating()
        {
            return None;
        }
        let search = Search { inventory: self, stock, wanted, request, cluster, is_used };
        let sign = match cluster.venue() {
            Venue::Admission => return None,
            // Secrets are never read from a cluster.
            Venue::Audit if wanted.api == api::SECRET => return None,
            Venue::Audit => search.hint(),
            Venue::Files => {
                let is_expected = self.products.may_include(wanted, request);
                if is_expected || request.origin.completeness >= Completeness::Patched {
                    return None;
                }
                Some(search.second_sign()?)
            }
        };
        Some(Missing::new(wanted, cluster.venue() == Venue::Audit, sign))
    }
}

impl Stock {
    fn look_up(lookup: &Lookup, products: &Products, cluster: &Cluster) -> Option<Self> {
        let read = |_: &Object, _| Ok(Some(()));
        let listed = match cluster.is_complete() {
            true => cluster.list_with(lookup, read)?,
            false => cluster.list_optional_with(lookup, read),
        };
        if cluster.has_passed_over(lookup.api) {
            return None;
        }
        let mut stock = Self::default();
        for Listed { metadata, .. } in &listed {
            let namespace = if lookup.api.namespaced { metadata.namespace.as_str() } else { "" };
            let namespace = if is_placeholder(namespace) { "" } else { namespace };
            stock.namespaces.entry(metadata.name.to_string()).or_default().insert(namespace.into());
            stock.add_name(namespace, &metadata.name);
        }
        for product in products.exact.iter().filter(|product| product.kind == lookup.api.kind) {
            let namespace = product.maker.namespace.to_string();
            stock.add_name(&namespace, &product.name);
            stock.made.insert((namespace, product.name.clone()), product.clone());
        }
        Some(stock)
    }

    fn add_name(&mut self, namespace: &str, name: &str) {
        if !is_placeholder(name) {
            return self.names.entry(namespace.into()).or_default().insert(name);
        }
        let is_plain = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || c == '-';
        let start = name.split(|c| !is_plain(c)).next().unwrap_or_default();
        let end = name.rsplit(|c| !is_plain(c)).next().unwrap_or_default();
        self.patterns.entry(namespace.into()).or_default().insert((start.into(), end.into()));
    }

    pub fn holds(&self, wanted: Wanted) -> bool {
        self.namespaces.get(wanted.name).is_some_and(|namespaces| {
            wanted.namespace.is_empty()
                || namespaces.contains(wanted.namespace)
                || namespaces.contains("")
        })
    }

    /// Whether a name with a placeholder may come to be the wanted one.
    pub fn may_hold(&self, wanted: Wanted) -> bool {
        let patterns = [wanted.namespace, ""].into_iter().filter_map(|key| self.patterns.get(key));
        patterns.flatten().any(|(start, end)| {
            wanted.name.starts_with(start.as_str()) && wanted.name.ends_with(end.as_str())
        })
    }
}
