//! One view of every kind that sends traffic to Services.

use std::collections::BTreeSet;

use pitfall_references::Wanted;
use pitfall_sdk::prelude::*;

use crate::custom_routes::{self, *};
use crate::ingress::{self, Ingress};
use crate::service::PortRef;

#[derive(Default)]
pub struct Routing {
    /// Those that get traffic.
    pub backends: Vec<Backend>,
    pub parents: Vec<Parent>,
    /// Those of a Gateway API route.
    pub hostnames: Vec<String>,
    /// Whether it also has a parent that is no Gateway, such as a Service in a mesh.
    pub has_other_parent: bool,
    /// The names of its backends, as labels, so that a join finds it by any of them.
    backend_names: Labels,
}

/// A field that names an object, perhaps in another namespace.
#[derive(PartialEq, Eq)]
pub struct Link {
    pub api: Api,
    pub namespace: Option<String>,
    pub name: String,
    pub path: Path,
}

#[derive(PartialEq, Eq)]
pub struct Backend {
    pub service: Link,
    /// With the path of its field.
    pub port: Option<(PortRef, Path)>,
}

pub struct Parent {
    pub gateway: Link,
    /// Of the whole reference.
    pub path: Path,
    pub section: Option<String>,
    pub port: Option<u64>,
}

impl Link {
    pub fn wanted_by<'a>(&'a self, referrer: &'a Metadata) -> Wanted<'a> {
        let namespace = self.namespace.as_deref().unwrap_or(&referrer.namespace);
        Wanted { api: self.api, namespace, name: &self.name }
    }
}

impl Routing {
    /// Selects the routes that lead to a Service of this name.
    pub fn leading_to(name: &str) -> Selector {
        Selector { match_labels: Labels::from_iter([(name, "")]), ..Selector::default() }
    }
}

impl Joinable for Routing {
    const LOOKUPS: &[Lookup] = &[
        ingress::LOOKUP,
        Lookup::all(HTTP_ROUTE).offline_only(),
        Lookup::all(GRPC_ROUTE).offline_only(),
        Lookup::all(TLS_ROUTE).offline_only(),
        Lookup::all(TCP_ROUTE).offline_only(),
        Lookup::all(UDP_ROUTE).offline_only(),
        Lookup::all(VIRTUAL_SERVICE).offline_only(),
        Lookup::all(OPENSHIFT_ROUTE).offline_only(),
    ];

    fn read(api: Api, object: &Object) -> Result<Option<Self>, Unreadable> {
        let mut routing = Self::default();
        if api == api::INGRESS {
            routing.backends = Ingress::of(object)?.backends();
        } else if Venue::may_be_offline() {
            custom_routes::read(api, &object.read_whole()?, &mut routing);
        }
        let names: BTreeSet<_> =
            routing.backends.iter().map(|backend| backend.service.name.as_str()).collect();
        routing.backend_names = names.into_iter().map(|name| (name, "")).collect();
        Ok(Some(routing))
    }

    fn labels(&self) -> Option<&Labels> {
        Some(&self.backend_names)
    }
}
