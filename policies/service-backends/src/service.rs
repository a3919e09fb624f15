//! A Service, and the workloads that it leads to.

use pitfall_sdk::join::Neighbours;
use pitfall_sdk::origin::Closeness;
use pitfall_sdk::prelude::*;
use pitfall_workloads::Owner;

use crate::backend::Backend;
use crate::port::{PortRef, Protocol};

pub struct Service {
    /// `None` if its addresses are kept by someone else, or it is only a DNS alias.
    pub selector: Option<Selector>,
    pub ports: Vec<Port>,
    pub is_headless: bool,
    pub is_operators: bool,
}

pub struct Port {
    pub number: u16,
    pub target: PortRef,
    pub protocol: Protocol,
    /// Of `targetPort`, or of `port` where that stands in for it.
    pub target_path: Path,
}

#[derive(Deserialize)]
struct View {
    spec: OrEmpty<Spec>,
}

#[derive(Default, Deserialize)]
struct Spec {
    #[serde(default)]
    selector: Labels,
    ports: List<WrittenPort>,
    #[serde(rename = "clusterIP")]
    cluster_ip: Text,
    r#type: Text,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct WrittenPort {
    port: Lenient<u16>,
    target_port: Lenient<PortRef>,
    #[serde(default)]
    protocol: Protocol,
}

impl Joinable for Service {
    const LOOKUPS: &[Lookup] = &[Lookup::all(api::SERVICE).fields(&[
        "spec.clusterIP",
        "spec.ports",
        "spec.selector",
        "spec.type",
    ])];

    fn read(_: Api, object: &Object) -> Result<Option<Self>, Unreadable> {
        let Spec { selector, ports, cluster_ip, r#type } = object.read::<View>()?.spec.0;
        let selects = !selector.is_empty() && r#type != "ExternalName";
        Ok(Some(Self {
            selector: selects.then(|| Selector { match_labels: selector, ..Selector::default() }),
            ports: ports.0.into_iter().enumerate().filter_map(Port::read).collect(),
            is_headless: cluster_ip == "None",
            is_operators: Owner::exists_for(object)?,
        }))
    }

    fn selector(&self) -> Option<&Selector> {
        self.selector.as_ref()
    }
}

impl Port {
    fn read((index, written): (usize, WrittenPort)) -> Option<Self> {
        let number = *written.port.given()?;
        let (target, field) = match written.target_port {
            Lenient::Absent | Lenient::Given(PortRef::Number(0)) => {
                (PortRef::Number(number), "port")
            }
            Lenient::Given(target) => (target, "targetPort"),
            Lenient::Unknown => return None,
        };
        let target_path = path!["spec", "ports", index, field];
        Some(Self { number, target, protocol: written.protocol, target_path })
    }
}

impl Service {
    /// The target ports that are numbers. Each of its pods gets those, declared or not.
    pub fn numbered_targets(&self) -> impl Iterator<Item = (&Port, u16)> {
        self.ports.iter().filter_map(|port| match port.target {
            PortRef::Number(number) => Some((port, number)),
            PortRef::Name(_) => None,
        })
    }

    /// What can excuse a fault of `backend`. Running pods can, as a mutator may have given them
    /// ports, but not if a file is about to replace them.
    pub fn excusing(
        &self,
        backend: &Neighbour<Backend>,
        backends: Neighbours<Backend>,
    ) -> Vec<Neighbour<Backend>> {
        let mut selected = self.selected(&backends.anywhere());
        selected.retain(|other| !is_replaced_by(other, backend));
        selected
    }

    fn selected(&self, backends: &Neighbours<Backend>) -> Vec<Neighbour<Backend>> {
        let selected = self.selector.as_ref().map(|selector| backends.selected_by(selector));
        selected.map(Presence::found).unwrap_or_default()
    }

    /// The workloads on which a fault can rest, with the one under review first.
    pub fn backends(&self, backends: &Neighbours<Backend>) -> Vec<Neighbour<Backend>> {
        let mut selected = self.selected(backends);
        selected.retain(|backend| backend.is_judged() && !backend.is_partial());
        selected.sort_by_key(|backend| !backend.is_under_review());
        selected
    }
}

/// Whether `pod` is a stored one that a controller made, and `workload` is on its way in.
pub fn is_replaced_by(pod: &Neighbour<Backend>, workload: &Neighbour<Backend>) -> bool {
    pod.is_made_by_workload()
        && pod.closeness() < Closeness::Together
        && workload.origin().is_checked
}
