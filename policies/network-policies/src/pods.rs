//! The pods of a workload, as network policies see them.

use std::ops::Deref;

use pitfall_sdk::prelude::*;
use pitfall_workloads::{Container, Kind, WHOLE_WORKLOADS, Workload};

use crate::port::{PodPort, PortRef, Protocol};

pub struct Pods {
    workload: Workload,
    pub ports: Vec<PodPort>,
    /// Where a person would look for them.
    pub ports_path: Path,
    /// Most plugins apply no policy to such pods.
    pub is_on_host_network: bool,
    pub uses_cluster_dns: bool,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Pod {
    host_network: Lenient<bool>,
    dns_policy: Text,
}

#[derive(Deserialize)]
struct Listener {
    ports: List<PodPort>,
}

impl Joinable for Pods {
    const LOOKUPS: &[Lookup] = WHOLE_WORKLOADS;

    fn read(api: Api, object: &Object) -> Result<Option<Self>, Unreadable> {
        let Some(workload) = Workload::read(api, object)? else { return Ok(None) };
        // A running pod may have been given a sidecar. An old ReplicaSet says nothing.
        if workload.is_made_by_workload() && workload.kind != Kind::Pod {
            return Ok(None);
        }
        let Pod { host_network, dns_policy } = workload.pod(object)?;
        let mut containers = workload.containers::<Listener>(object)?;
        containers.retain(Container::keeps_running);
        let ports_path = match containers.iter().find(|container| !container.ports.is_empty()) {
            Some(container) => container.path.at("ports"),
            None => workload.pod_path().at("containers"),
        };
        Ok(Some(Self {
            ports: containers.iter().flat_map(|container| &container.ports).cloned().collect(),
            ports_path,
            is_on_host_network: host_network.or(false) != Some(false),
            uses_cluster_dns: dns_policy.is_empty() || dns_policy.starts_with("ClusterFirst"),
            workload,
        }))
    }

    fn labels(&self) -> Option<&Labels> {
        Some(&self.workload.labels)
    }
}

impl Pods {
    /// Where a Service's `targetPort` leads. `None` for a name that the pods lack.
    pub fn resolve(&self, target: &PortRef, protocol: Protocol) -> Option<PodPort> {
        let mut ports = self.ports.iter().filter(|port| port.protocol == protocol);
        match target {
            PortRef::Name(name) => ports.find(|port| *port.name == *name).cloned(),
            PortRef::Number(number) => {
                let declared = ports.find(|port| port.number == Lenient::Given(*number)).cloned();
                declared.or(Some(PodPort::numbered(*number, protocol)))
            }
        }
    }
}

/// Whether a fault can rest on them.
pub fn are_judged(pods: &Neighbour<Pods>) -> bool {
    pods.wants_pods()
        && !pods.is_made_by_workload()
        && !pods.is_on_host_network
        && !pods.is_partial()
}

impl Deref for Pods {
    type Target = Workload;

    fn deref(&self) -> &Workload {
        &self.workload
    }
}
