//! The search for a second sign that an absence is a fault.

use pitfall_sdk::origin::Completeness;
use pitfall_sdk::prelude::*;
use pitfall_sources::{Facts, helm};

use crate::inventory::Stock;
use crate::kinds;
use crate::operators::{Maker, has_maker_nearby};
use crate::release::{may_have_assumed_namespace, release_of};
use crate::{
    Inventory, Products, Reach, Reason, Sign, Wanted, is_affixed, is_scaffold, is_slip, named_in,
};

/// The most namespaces that are tried for a namesake.
const MAX_NAMESPACES: usize = 8;

pub(crate) struct Search<'a, T> {
    pub inventory: &'a Inventory<T>,
    pub stock: &'a Stock,
    pub wanted: Wanted<'a>,
    pub request: &'a Request<'a>,
    pub cluster: &'a Cluster<'a>,
    pub is_used: &'a dyn Fn(Wanted) -> bool,
}

impl<T: Joinable> Search<'_, T> {
    /// What was probably meant, where the absence is a fact already.
    pub fn hint(&self) -> Option<Sign<T>> {
        (self.slip())
            .or_else(|| self.other_kind())
            .or_else(|| self.affixed())
            .or_else(|| self.other_namespace())
    }

    pub fn second_sign(&self) -> Option<Sign<T>> {
        let Wanted { api, namespace, name } = self.wanted;
        if self.stock.may_hold(self.wanted) || self.is_held_under_real_release() {
            return None;
        }
        // Under `--live` the cluster has been asked, for all but Secrets.
        let is_cluster_known = self.cluster.is_complete() && api != api::SECRET;
        if !is_cluster_known && self.stock.namespaces.contains_key(name) {
            // The name is right, so a near one means nothing.
            return self.other_namespace().filter(|_| !self.has_maker_nearby());
        }
        if let Some(slip) = self.slip() {
            return Some(slip);
        }
        // An overlay, a generator or a template that was not seen may add it.
        if self.request.origin.completeness != Completeness::Whole
            || Facts::of(self.request).is_some_and(|facts| facts.is_in_unrendered_chart)
        {
            return None;
        }
        let sign = (self.other_kind())
            .or_else(|| self.affixed())
            .or_else(|| self.namesake_of_referrer())
            .or_else(|| self.spare())
            .or_else(|| self.own_prefix())
            .or_else(|| is_scaffold(namespace, name).then(Sign::scaffold))
            .or_else(|| is_cluster_known.then(Sign::not_in_cluster))?;
        (!self.has_maker_nearby()).then_some(sign)
    }

    fn is_held_under_real_release(&self) -> bool {
        self.request.origin.is_release_prefix_assumed
            && self.stock.holds(Wanted {
                name: &helm::with_release_toggled(self.wanted.name),
                ..self.wanted
            })
    }

    fn slip(&self) -> Option<Sign<T>> {
        // Every chart that is rendered without a namespace is in `default`.
        let is_shared =
            !self.wanted.api.namespaced || !matches!(self.wanted.namespace, "" | "default");
        let reach = if is_shared { Reach::Anywhere } else { Reach::Near };
        let mut slips = self.near_names().filter(|name| is_slip(name, self.wanted.name));
        slips.find_map(|name| self.sign(Reason::Slip, Wanted { name: &name, ..self.wanted }, reach))
    }

    fn affixed(&self) -> Option<Sign<T>> {
        let mut affixed = self.near_names().filter(|name| is_affixed(name, self.wanted.name));
        affixed.find_map(|name| self.unused(Reason::Affixed, Wanted { name: &name, ..self.wanted }))
    }

    fn namesake_of_referrer(&self) -> Option<Sign<T>> {
        // A ConfigMap or Secret is often read through the API, by a program of the same name.
        if matches!(self.wanted.api, api::CONFIG_MAP | api::SECRET) {
            return None;
        }
        let name = &self.request.object.metadata().ok()?.name;
        self.unused(Reason::Namesake, Wanted { name, ..self.wanted })
    }

    /// The one object of the kind that its unit defines and does not use. Where there are several,
    /// they serve what is made later.
    fn spare(&self) -> Option<Sign<T>> {
        if matches!(self.wanted.api, api::CONFIG_MAP | api::SECRET | api::SERVICE) {
            return None;
        }
        let mut spares = self.near_names().filter_map(|name| {
            let spare = Wanted { name: &name, ..self.wanted };
            let sign = self.unused(Reason::Spare, spare).filter(Sign::is_in_unit)?;
            (!Products::is_provided(spare)).then_some(sign)
        });
        let first = spares.next()?;
        spares.next().is_none().then_some(first)
    }

    fn other_kind(&self) -> Option<Sign<T>> {
        kinds::mistaken_for(self.wanted.api).find_map(|api| {
            let namespace = match (api.namespaced, self.wanted.api.namespaced) {
                (false, _) => "",
                (true, true) => self.wanted.namespace,
                (true, false) => &self.request.object.metadata().ok()?.namespace,
            };
            let other = Wanted { api, namespace, name: self.wanted.name };
            match api {
                // A program's settings and its credentials often share a name.
                api::CONFIG_MAP | api::SECRET => self.unused(Reason::OtherKind, other),
                _ => self.sign(Reason::OtherKind, other, Reach::Anywhere),
            }
        })
    }

    fn other_namespace(&self) -> Option<Sign<T>> {
        let namespaces = self.stock.namespaces.get(self.wanted.name)?;
        // Sources and gateways are kept apart from what uses them.
        let is_gateway = self.wanted.api.kind == "Gateway" && self.wanted.namespace != "default";
        let is_shared = kinds::is_delivery(self.wanted.api) || is_gateway;
        let is_audit = self.cluster.venue() == Venue::Audit;
        namespaces.iter().take(MAX_NAMESPACES).find_map(|namespace| {
            let other = Wanted { namespace, ..self.wanted };
            let reach = if is_shared { Reach::Anywhere } else { Reach::Near };
            let sign = self.sign(Reason::OtherNamespace, other, reach)?;
            let meant = sign.meant.as_ref()?;
            // A build step may yet move either of them.
            let stays = [meant.origin(), &self.request.origin]
                .iter()
                .all(|origin| origin.completeness == Completeness::Whole);
            let is_assumed = may_have_assumed_namespace(meant.metadata(), meant.origin())
                || (self.request.object.metadata())
                    .is_ok_and(|own| may_have_assumed_namespace(own, &self.request.origin));
            (is_audit || (stays && !is_assumed)).then_some(sign)
        })
    }

    /// The unit names its objects of this kind after the referrer, as the wanted one is named.
    fn own_prefix(&self) -> Option<Sign<T>> {
        let referrer = self.request.object.metadata().ok()?;
        let own = referrer.name.as_str();
        let has_prefix = |name: &str| {
            name.strip_prefix(own).is_some_and(|rest| rest.is_empty() || rest.starts_with('-'))
        };
        // People name the Secrets that they make by hand after the program too, with a suffix.
        let is_generated = self.wanted.name == own
            || release_of(referrer).is_some_and(|release| own.starts_with(release));
        if !has_prefix(self.wanted.name) || !is_generated {
            return None;
        }
        self.near_names().filter(|name| has_prefix(name)).find_map(|name| {
            let sibling = Wanted { name: &name, ..self.wanted };
            self.sign(Reason::OwnPrefix, sibling, Reach::Near).filter(Sign::is_in_unit)
        })
    }

    fn near_names(&self) -> impl Iterator<Item = String> {
        let names = self.stock.names.get(self.wanted.namespace);
        names.map(|names| names.around(self.wanted.name)).unwrap_or_default().into_iter()
    }

    fn unused(&self, reason: Reason, other: Wanted) -> Option<Sign<T>> {
        if (self.is_used)(other) || self.inventory.products.is_mentioned(other) {
            return None;
        }
        self.sign(reason, other, Reach::Near)
    }

    /// A sign that points at `other`, if that is held or made within reach.
    fn sign(&self, reason: Reason, other: Wanted, reach: Reach) -> Option<Sign<T>> {
        let Self { request, cluster, .. } = *self;
        let held = named_in::<T>(other.namespace, other.name, reach, request, cluster).found();
        let is_meant = |held: &Neighbour<T>| {
            held.api() == other.api
                && (other.namespace.is_empty() || held.metadata().namespace == other.namespace)
                && held.origin().completeness != Completeness::Partial
                && (held.origin().id.is_none() || held.origin().id != request.origin.id)
        };
        if let Some(meant) = held.into_iter().find(is_meant) {
            return Some(Sign::held(reason, meant));
        }
        let stock = self.inventory.kinds.get(&other.api)?;
        let product = stock.made.get(&(other.namespace.into(), other.name.into()))?;
        let maker =
            named_in::<Maker>(other.namespace, &product.maker.name, reach, request, cluster);
        maker.is_present().then(|| Sign::made(reason, product))
    }

    fn has_maker_nearby(&self) -> bool {
        has_maker_nearby(self.wanted, self.request, self.cluster)
    }
}
