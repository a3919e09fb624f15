//! Asks whether a Service or a Gateway is missing.

use std::rc::Rc;

use pitfall_references::field::texts;
use pitfall_references::kinds::{GATEWAY, ISTIO_GATEWAY};
use pitfall_references::{Inventory, Missing, Usage, Wanted};
use pitfall_sdk::prelude::*;
use serde_json::Value;

use crate::custom_routes::{VIRTUAL_SERVICE, service_of_host};
use crate::route::Routing;
use crate::rules::Review;
use crate::service::Service;

pub const SERVICE_ENTRIES: Lookup =
    Lookup::all(Api::namespaced("networking.istio.io/v1", "ServiceEntry", "serviceentries"))
        .offline_only();

/// What a route can name.
pub struct Destination;

impl Joinable for Destination {
    const LOOKUPS: &[Lookup] = &[
        Service::LOOKUPS[0],
        Lookup::all(GATEWAY).offline_only(),
        Lookup::all(ISTIO_GATEWAY).offline_only(),
    ];

    fn read(_: Api, _: &Object) -> Result<Option<Self>, Unreadable> {
        Ok(Some(Self))
    }
}

impl Review<'_> {
    pub fn inventory(&self) -> Rc<Inventory<Destination>> {
        Inventory::of(self.cluster, self.producers)
    }

    pub fn missing(&self, wanted: Wanted) -> Option<Missing<Destination>> {
        let is_used = |object: Wanted| self.cluster.derive(usage).includes(object);
        self.inventory().missing(wanted, self.request, self.cluster, &is_used)
    }

    /// Whether a ServiceEntry gives Istio this host, with or without a Service.
    pub fn is_mesh_host(&self, route: Api, service: Wanted) -> bool {
        route == VIRTUAL_SERVICE && self.cluster.derive(MeshHosts::look_up).0.includes(service)
    }
}

fn usage(cluster: &Cluster) -> Usage {
    let mut usage = Usage::default();
    for lookup in Routing::LOOKUPS {
        // A route that cannot be read is told so by its own check.
        let read = |object: &Object, _| Ok(Routing::read(lookup.api, object).ok().flatten());
        for route in cluster.list_optional_with(lookup, read) {
            let services = route.backends.iter().map(|backend| &backend.service);
            for link in services.chain(route.parents.iter().map(|parent| &parent.gateway)) {
                usage.add(link.wanted_by(&route.metadata));
            }
        }
    }
    usage
}

struct MeshHosts(Usage);

impl MeshHosts {
    fn look_up(cluster: &Cluster) -> Self {
        let mut hosts = Usage::default();
        let read = |object: &Object, _| Ok(object.read_whole::<Value>().ok());
        for entry in cluster.list_optional_with(&SERVICE_ENTRIES, read) {
            for (name, namespace) in
                texts(&entry, "spec.hosts").into_iter().filter_map(service_of_host)
            {
                hosts.add(Wanted {
                    api: api::SERVICE,
                    namespace: namespace.unwrap_or_default(),
                    name,
                });
            }
        }
        Self(hosts)
    }
}
