//! A Service and its endpoints, as the API server uses them.

use pitfall_sdk::prelude::*;

pub struct Service {
    /// Only a DNS alias: any port is passed on, and it has no endpoints.
    pub is_external_name: bool,
    pub ports: Vec<Port>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Port {
    pub name: Text,
    pub port: Lenient<u16>,
    pub target_port: Lenient<u16>,
}

#[derive(Default, Deserialize)]
struct Spec {
    r#type: Text,
    ports: List<Port>,
}

impl Joinable for Service {
    const LOOKUPS: &[Lookup] = &[Lookup::all(api::SERVICE).fields(&["spec.ports", "spec.type"])];

    fn read(_: Api, object: &Object) -> Result<Option<Self>, Unreadable> {
        let Spec { r#type, ports } = object.read_at(&path!["spec"])?;
        Ok(Some(Self { is_external_name: r#type == "ExternalName", ports: ports.0 }))
    }
}

impl Service {
    pub fn port(&self, number: u16) -> Option<&Port> {
        self.ports.iter().find(|port| port.port == Lenient::Given(number))
    }
}

const ENDPOINT_SLICE: Api =
    Api::namespaced("discovery.k8s.io/v1", "EndpointSlice", "endpointslices");

/// An EndpointSlice. It refers to its Service.
pub struct Slice {
    service: String,
    /// The names of the ports on which an endpoint takes connections.
    pub served_ports: Vec<String>,
}

#[derive(Deserialize)]
struct SliceView {
    endpoints: List<Endpoint>,
    ports: List<SlicePort>,
}

#[derive(Deserialize)]
struct Endpoint {
    conditions: OrEmpty<Conditions>,
}

#[derive(Default, Deserialize)]
struct Conditions {
    ready: Option<bool>,
    serving: Option<bool>,
}

#[derive(Deserialize)]
struct SlicePort {
    name: Text,
}

impl Joinable for Slice {
    const LOOKUPS: &[Lookup] = &[Lookup::all(ENDPOINT_SLICE).fields(&["endpoints", "ports"])];

    fn read(_: Api, object: &Object) -> Result<Option<Self>, Unreadable> {
        let Some(service) = object.metadata()?.labels.get("kubernetes.io/service-name") else {
            return Ok(None);
        };
        let SliceView { endpoints, ports } = object.read()?;
        // Where none is ready, kube-proxy falls back on those that still serve as they shut down.
        let is_served = endpoints.iter().any(|Endpoint { conditions }| {
            conditions.ready != Some(false) || conditions.serving == Some(true)
        });
        let served = ports.0.into_iter().filter(|_| is_served).map(|port| port.name.0);
        Ok(Some(Self { service: service.into(), served_ports: served.collect() }))
    }

    fn reference(&self) -> Option<&str> {
        Some(&self.service)
    }
}
