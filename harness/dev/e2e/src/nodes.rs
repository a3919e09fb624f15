//! Simulated nodes. They write the status that a kubelet would, and run and check nothing.

use std::net::Ipv4Addr;
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::Duration;

use anyhow::Result;
use k8s_openapi::api::core::v1::Pod;
use kube::api::{DeleteParams, Patch, PatchParams, Preconditions};
use kube::{Api, Client, ResourceExt};
use serde_json::{Value, json};

use crate::api::{Connection, on_each_change};
use crate::cluster::Cluster;
use crate::process::Work;
use crate::storage;

/// One node stands in each.
const ZONES: [&str; 3] = ["zone-a", "zone-b", "zone-c"];
/// Endpoints may not be on loopback. This range is reserved for tests, and nothing dials it.
const FIRST_POD_ADDRESS: Ipv4Addr = Ipv4Addr::new(198, 18, 0, 1);
const ATTACHMENT_PAUSE: Duration = Duration::from_millis(300);

/// Until this is dropped, a scheduled pod becomes ready once its volumes are attached, and a
/// deleted one goes at once.
pub struct Nodes {
    _connection: Connection,
}

impl Nodes {
    pub fn start(work: &Work, cluster: &Cluster) -> Result<Self> {
        let nodes = (1..).zip(ZONES).map(|(number, zone)| node(&format!("node-{number}"), zone));
        // Only a create keeps the status, so those of an earlier start have to go.
        cluster.remove("nodes --all")?;
        cluster.feed("create", &Vec::from_iter(nodes))?;
        let connection = Connection::open(work)?;
        connection.runtime.spawn(on_each_change(
            connection.client.clone(),
            "spec.nodeName!=",
            tend,
        ));
        Ok(Self { _connection: connection })
    }
}

/// It has no address, so the API server cannot dial it.
fn node(name: &str, zone: &str) -> Value {
    let size = json!({"cpu": "64", "memory": "256Gi", "ephemeral-storage": "1Ti", "pods": "250"});
    json!({
        "apiVersion": "v1",
        "kind": "Node",
        "metadata": {
            "name": name,
            "annotations": {"volumes.kubernetes.io/controller-managed-attach-detach": "true"},
            "labels": {
                "kubernetes.io/hostname": name,
                "kubernetes.io/os": "linux",
                "kubernetes.io/arch": "amd64",
                "topology.kubernetes.io/zone": zone,
            },
        },
        "status": {
            "capacity": size,
            "allocatable": size,
            "conditions": [{"type": "Ready", "status": "True"}],
        },
    })
}

async fn tend(client: Client, pod: Pod) -> kube::Result<()> {
    let pods = Api::<Pod>::namespaced(client.clone(), &pod.namespace().unwrap_or_default());
    let name = pod.name_any();
    if pod.metadata.deletion_timestamp.is_some() {
        let same_pod = Preconditions { uid: pod.uid(), resource_version: None };
        let at_once = DeleteParams::default().grace_period(0).preconditions(same_pod);
        return pods.delete(&name, &at_once).await.map(drop);
    }
    if !is_pending(&pod) {
        return Ok(());
    }
    while !storage::are_attached(&client, &pod).await? {
        tokio::time::sleep(ATTACHMENT_PAUSE).await;
        if pods.get_metadata(&name).await?.resource_version() != pod.resource_version() {
            return Ok(());
        }
    }
    let patch = Patch::Strategic(json!({
        "metadata": {"resourceVersion": pod.resource_version()},
        "status": running(&pod, next_address()),
    }));
    pods.patch_status(&name, &PatchParams::default(), &patch).await.map(drop)
}

fn next_address() -> Ipv4Addr {
    static NEXT: AtomicU32 = AtomicU32::new(FIRST_POD_ADDRESS.to_bits());
    Ipv4Addr::from_bits(NEXT.fetch_add(1, Ordering::Relaxed))
}

pub fn is_pending(pod: &Pod) -> bool {
    pod.status.as_ref().and_then(|status| status.phase.as_deref()) == Some("Pending")
}

fn running(pod: &Pod, address: Ipv4Addr) -> Value {
    let since = &pod.metadata.creation_timestamp;
    let conditions = ["Initialized", "ContainersReady", "Ready"]
        .map(|condition| json!({"type": condition, "status": "True", "lastTransitionTime": since}));
    let containers = pod.spec.iter().flat_map(|spec| &spec.containers).map(|container| {
        json!({
            "name": container.name,
            "image": container.image,
            "ready": true,
            "started": true,
            "state": {"running": {"startedAt": since}},
        })
    });
    json!({
        "phase": "Running",
        "startTime": since,
        "podIP": address,
        "podIPs": [{"ip": address}],
        "conditions": conditions,
        "containerStatuses": Vec::from_iter(containers),
    })
}
