//! A Gateway's listeners.

use pitfall_references::kinds::GATEWAY;
use pitfall_sdk::prelude::*;
use serde::de::IgnoredAny;

/// It describes a gateway of another cluster, so Istio attaches no route to it.
const REMOTE_CLASS: &str = "istio-remote";

pub struct Gateway {
    /// `None` if they cannot be read, others may be added, or they are not for routes.
    pub listeners: Option<Vec<Listener>>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Listener {
    pub name: Text,
    pub port: Lenient<u64>,
    pub protocol: Text,
    pub hostname: Text,
    pub allowed_routes: OrEmpty<AllowedRoutes>,
}

#[derive(Default, Deserialize)]
pub struct AllowedRoutes {
    pub namespaces: OrEmpty<Namespaces>,
    pub kinds: List<RouteKind>,
}

#[derive(Default, Deserialize)]
pub struct Namespaces {
    pub from: Text,
    pub selector: OrEmpty<Selector>,
}

#[derive(Deserialize)]
pub struct RouteKind {
    pub kind: Text,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Spec {
    gateway_class_name: Text,
    listeners: List<Listener>,
    allowed_listeners: Option<IgnoredAny>,
}

impl Joinable for Gateway {
    const LOOKUPS: &[Lookup] = &[Lookup::all(GATEWAY).offline_only()];

    fn read(_: Api, object: &Object) -> Result<Option<Self>, Unreadable> {
        // The API allows no more, and one without a class is a patch.
        const MAX_LISTENERS: usize = 64;
        let spec: Spec = object.read_at(&path!["spec"]).unwrap_or_default();
        let is_known = (1..=MAX_LISTENERS).contains(&spec.listeners.len())
            && !spec.gateway_class_name.is_empty()
            && spec.gateway_class_name != REMOTE_CLASS
            && spec.allowed_listeners.is_none();
        Ok(Some(Self { listeners: is_known.then_some(spec.listeners.0) }))
    }
}

/// A Namespace, of which only the labels matter.
pub struct Namespace;

impl Joinable for Namespace {
    const LOOKUPS: &[Lookup] = &[Lookup::all(api::NAMESPACE).offline_only()];

    fn read(_: Api, _: &Object) -> Result<Option<Self>, Unreadable> {
        Ok(Some(Self))
    }
}
