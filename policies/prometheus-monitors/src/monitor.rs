//! A ServiceMonitor or a PodMonitor, and the joins from it.

use std::fmt;

use pitfall_references::ask_in;
use pitfall_sdk::join::Neighbours;
use pitfall_sdk::origin::{Closeness, Completeness};
use pitfall_sdk::prelude::*;
use pitfall_sdk::text::is_placeholder;

pub const SERVICE_MONITOR: Api =
    Api::namespaced("monitoring.coreos.com/v1", "ServiceMonitor", "servicemonitors");
pub const POD_MONITOR: Api =
    Api::namespaced("monitoring.coreos.com/v1", "PodMonitor", "podmonitors");

/// To a join that looks anywhere, an unknown namespace can be each of them.
pub const EVERY_NAMESPACE: &str = "";

pub struct Monitor<'a> {
    pub request: &'a Request<'a>,
    cluster: &'a Cluster<'a>,
    pub metadata: &'a Metadata,
    pub selector: Selector,
    pub namespaces: Namespaces,
    pub endpoints: Vec<Endpoint>,
}

/// Where it looks for targets.
#[derive(PartialEq, Eq)]
pub enum Namespaces {
    Own,
    Named(Vec<String>),
    Any,
}

pub struct Endpoint {
    /// Of the field that names the port.
    pub path: Path,
    /// `None` where any port may do.
    pub port: Option<Port>,
    /// A ServiceMonitor's `targetPort`, which is a port of the pods behind the Service.
    pub container_port: Option<Port>,
}

#[derive(Clone, Deserialize)]
#[serde(untagged)]
pub enum Port {
    Number(u16),
    Name(String),
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Spec {
    selector: Lenient<Selector>,
    namespace_selector: Lenient<NamespaceSelector>,
    endpoints: Lenient<Vec<WrittenEndpoint>>,
    pod_metrics_endpoints: Lenient<Vec<WrittenEndpoint>>,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
struct NamespaceSelector {
    any: OrEmpty<bool>,
    match_names: List<String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct WrittenEndpoint {
    port: Lenient<String>,
    port_number: Lenient<u16>,
    target_port: Lenient<Port>,
}

impl<'a> Monitor<'a> {
    /// `None` for a patch, and for one whose targets a placeholder decides.
    pub fn of(
        request: &'a Request<'a>,
        cluster: &'a Cluster<'a>,
    ) -> Result<Option<Self>, Unreadable> {
        let metadata = request.object.metadata()?;
        let spec: Spec = request.object.read_at(&path!["spec"])?;
        let (Lenient::Given(selector), Some(watched)) =
            (spec.selector, spec.namespace_selector.or(NamespaceSelector::default()))
        else {
            return Ok(None);
        };
        let is_unsettled = request.origin.completeness >= Completeness::Patched
            || has_placeholder(&selector)
            || is_placeholder(&metadata.namespace)
            || watched.match_names.iter().any(|name| is_placeholder(name));
        if is_unsettled || request.object.is_terminating() {
            return Ok(None);
        }

        let namespaces = match watched.match_names.0 {
            _ if *watched.any => Namespaces::Any,
            names if names.is_empty() => Namespaces::Own,
            names => Namespaces::Named(names),
        };
        let is_for_pods = request.is(POD_MONITOR);
        let (list, written) = match is_for_pods {
            true => ("podMetricsEndpoints", spec.pod_metrics_endpoints),
            false => ("endpoints", spec.endpoints),
        };
        let written = written.or(Vec::new()).unwrap_or_default().into_iter().enumerate();
        let endpoints =
            written.map(|(index, endpoint)| endpoint.read(path!["spec", list, index], is_for_pods));
        let endpoints = endpoints.collect();
        Ok(Some(Self { request, cluster, metadata, selector, namespaces, endpoints }))
    }

    pub fn is_in_audit(&self) -> bool {
        self.cluster.venue() == Venue::Audit
    }

    /// Asks among the objects of every unit that may be in `namespace`.
    pub fn find_in<T: Joinable>(
        &self,
        namespace: &str,
        ask: impl FnOnce(Neighbours<T>) -> Presence<T>,
    ) -> Presence<T> {
        ask_in(namespace, self.request, self.cluster, |neighbours| ask(neighbours.anywhere()))
    }

    /// Asks in each namespace where it looks for targets. `None` if the answer is not known.
    pub fn find_watched<T: Joinable>(
        &self,
        ask: impl Fn(Neighbours<T>) -> Presence<T>,
    ) -> Option<Vec<Neighbour<T>>> {
        let namespaces = match &self.namespaces {
            Namespaces::Own => vec![self.metadata.namespace.as_str()],
            Namespaces::Named(names) => names.iter().map(String::as_str).collect(),
            Namespaces::Any => vec![EVERY_NAMESPACE],
        };
        let mut found = Vec::new();
        for namespace in namespaces {
            match self.find_in(namespace, &ask) {
                Presence::Unknown => return None,
                presence => found.extend(presence.found()),
            }
        }
        Some(found)
    }

    /// Whether a fault can rest on `other`, in whichever namespace that is.
    pub fn is_beside<T>(&self, other: &Neighbour<T>) -> bool {
        other.origin().unit.closeness(self.request.origin.unit) > Closeness::Apart
            && !other.is_partial()
    }
}

impl WrittenEndpoint {
    /// The operator takes the first of the three fields that is set.
    fn read(self, path: Path, is_for_pods: bool) -> Endpoint {
        let (field, port) = match (self.port, self.port_number, self.target_port) {
            (Lenient::Given(name), ..) if !name.is_empty() => ("port", Some(Port::Name(name))),
            (Lenient::Absent, _, Lenient::Given(port)) if !is_for_pods => {
                let container_port = Some(port).filter(Port::is_literal);
                return Endpoint { path: path.at("targetPort"), port: None, container_port };
            }
            _ if !is_for_pods => ("port", None),
            (Lenient::Absent, Lenient::Given(number), _) => {
                ("portNumber", Some(Port::Number(number)))
            }
            (Lenient::Absent, Lenient::Absent, Lenient::Given(port)) => ("targetPort", Some(port)),
            _ => ("port", None),
        };
        Endpoint { path: path.at(field), port: port.filter(Port::is_literal), container_port: None }
    }
}

impl Port {
    /// A name is used as a regular expression, and may be a placeholder.
    fn is_literal(&self) -> bool {
        match self {
            Self::Number(number) => *number != 0,
            Self::Name(name) => is_port_name(name),
        }
    }
}

impl fmt::Display for Port {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Name(name) => quote(name).fmt(f),
        }
    }
}

pub fn is_port_name(name: &str) -> bool {
    !name.is_empty() && name.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-'))
}

pub fn has_placeholder(selector: &Selector) -> bool {
    let mut required = selector.match_expressions.iter().flat_map(|required| &required.values);
    selector.match_labels.iter().any(|(_, value)| is_placeholder(value))
        || required.any(|value| is_placeholder(value))
        || selector.keys().any(is_placeholder)
}
