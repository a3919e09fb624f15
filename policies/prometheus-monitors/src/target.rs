//! What monitors select: Services, and the pods of workloads.

use pitfall_sdk::prelude::*;
use pitfall_workloads::Workload;

use crate::monitor::{Monitor, Port, is_port_name};

pub trait Target: Joinable {
    /// "Service" or "pod".
    const NOUN: &str;
    /// Where to copy a selector from, and where not.
    const LABELS_HINT: &str;

    fn ports(&self) -> &[DeclaredPort];

    /// Whether it may have this port though it does not declare it.
    fn may_gain(&self, port: &Port) -> bool;

    /// The labels that people take for those by which it is selected. `None` for its own.
    fn mistaken_labels(&self) -> Option<&Labels>;

    fn labels_path(&self) -> Path;

    fn ports_path(&self) -> Path;

    fn declares(&self, port: &Port) -> bool {
        self.ports().iter().any(|declared| declared.may_be(port))
    }

    /// Whether an endpoint of the monitor would scrape it, if it were selected.
    fn suits(&self, monitor: &Monitor) -> bool {
        let mut ports = monitor.endpoints.iter().map(|endpoint| &endpoint.port);
        ports.any(|port| port.as_ref().is_none_or(|port| self.declares(port)))
    }
}

/// A Service's or a container's.
#[derive(Clone, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct DeclaredPort {
    pub name: Lenient<String>,
    #[serde(alias = "containerPort", default)]
    port: Lenient<u16>,
    target_port: Lenient<Port>,
}

impl DeclaredPort {
    fn may_be(&self, port: &Port) -> bool {
        match (port, &self.name) {
            (Port::Number(wanted), _) => self.port.given().is_none_or(|number| number == wanted),
            (Port::Name(wanted), Lenient::Given(name)) => {
                name == wanted || !(name.is_empty() || is_port_name(name))
            }
            (Port::Name(_), name) => !name.is_absent(),
        }
    }

    /// Whether `written` is its number, or its `targetPort`.
    pub fn is_known_as(&self, written: &str) -> bool {
        let is_number = |number: &u16| written.parse() == Ok(*number);
        self.port.given().is_some_and(is_number)
            || self.target_port.given().is_some_and(|target| match target {
                Port::Number(number) => is_number(number),
                Port::Name(name) => name == written,
            })
    }
}

#[derive(Default, Deserialize)]
pub struct Service {
    #[serde(default)]
    selector: Labels,
    ports: List<DeclaredPort>,
}

impl Service {
    /// `None` if someone else writes its Endpoints.
    pub fn pod_selector(&self) -> Option<Selector> {
        let selector = Selector { match_labels: self.selector.clone(), ..Selector::default() };
        (!selector.is_empty()).then_some(selector)
    }
}

impl Joinable for Service {
    const LOOKUPS: &[Lookup] = &[Lookup::all(api::SERVICE).offline_only()];

    fn read(_: Api, object: &Object) -> Result<Option<Self>, Unreadable> {
        object.read_at(&path!["spec"]).map(Some)
    }
}

impl Target for Service {
    const NOUN: &str = "Service";
    const LABELS_HINT: &str = "the Service's own labels, not from its selector";

    fn ports(&self) -> &[DeclaredPort] {
        &self.ports
    }

    /// Prometheus reads the Endpoints, and without a selector someone else writes those.
    fn may_gain(&self, _: &Port) -> bool {
        self.selector.is_empty()
    }

    fn mistaken_labels(&self) -> Option<&Labels> {
        Some(&self.selector)
    }

    fn labels_path(&self) -> Path {
        path!["metadata", "labels"]
    }

    fn ports_path(&self) -> Path {
        path!["spec", "ports"]
    }
}

pub struct Pods {
    workload: Workload,
    ports: Vec<DeclaredPort>,
    ports_path: Path,
}

#[derive(Deserialize)]
struct ContainerPorts {
    ports: List<DeclaredPort>,
}

/// The metrics ports of the sidecars that Istio, Linkerd and Dapr inject.
const INJECTED_NAMES: [&str; 3] = ["http-envoy-prom", "linkerd-admin", "dapr-metrics"];
const INJECTED_NUMBERS: [u16; 3] = [15020, 15090, 4191];

impl Joinable for Pods {
    const LOOKUPS: &[Lookup] = Workload::LOOKUPS;

    fn read(api: Api, object: &Object) -> Result<Option<Self>, Unreadable> {
        let Some(workload) = Workload::read(api, object)? else { return Ok(None) };
        let containers = workload.containers::<ContainerPorts>(object)?;
        let ports_path = match containers.iter().find(|container| !container.ports.is_empty()) {
            Some(container) => container.path.at("ports"),
            None => workload.pod_path().at("containers"),
        };
        let ports = containers.iter().flat_map(|container| &container.ports).cloned().collect();
        Ok(Some(Self { workload, ports, ports_path }))
    }

    fn labels(&self) -> Option<&Labels> {
        Some(&self.workload.labels)
    }
}

impl Target for Pods {
    const NOUN: &str = "pod";
    const LABELS_HINT: &str = "the labels of the pod template, not from the workload's own";

    fn ports(&self) -> &[DeclaredPort] {
        &self.ports
    }

    fn may_gain(&self, port: &Port) -> bool {
        match port {
            Port::Name(name) => INJECTED_NAMES.contains(&name.as_str()),
            Port::Number(number) => INJECTED_NUMBERS.contains(number),
        }
    }

    fn mistaken_labels(&self) -> Option<&Labels> {
        None
    }

    fn labels_path(&self) -> Path {
        self.workload.labels_path()
    }

    fn ports_path(&self) -> Path {
        self.ports_path.clone()
    }
}

/// A target, as found by its [mistaken labels](Target::mistaken_labels).
pub struct Mistaken<T>(T);

impl<T: Target> Joinable for Mistaken<T> {
    const LOOKUPS: &[Lookup] = T::LOOKUPS;

    fn read(api: Api, object: &Object) -> Result<Option<Self>, Unreadable> {
        Ok(T::read(api, object)?.map(Self))
    }

    fn labels(&self) -> Option<&Labels> {
        self.0.mistaken_labels()
    }
}
