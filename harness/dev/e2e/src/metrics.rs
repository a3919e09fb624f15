//! Simulated pod metrics, in the namespaces that have an autoscaler.
//!
//! They are custom resources under metrics-server's names, so there is no APIService to dial.

use std::collections::BTreeSet;
use std::time::Duration;

use anyhow::Result;
use k8s_openapi::api::autoscaling::v2::HorizontalPodAutoscaler;
use k8s_openapi::api::core::v1::Pod;
use kube::api::{ApiResource, DynamicObject, GroupVersionKind, ListParams, Patch, PatchParams};
use kube::{Api, Client, ResourceExt};
use serde_json::{Value, json};

use crate::api::Connection;
use crate::cluster::Cluster;

const PAUSE: Duration = Duration::from_millis(500);

/// Lasts as long as the connection.
pub fn simulate(cluster: &Cluster, connection: &Connection) -> Result<()> {
    cluster.must("create -f pod-metrics.yaml")?;
    let client = connection.client.clone();
    connection.runtime.spawn(async move {
        let mut measured = BTreeSet::new();
        loop {
            if let Err(error) = measure_new_pods(&client, &mut measured).await {
                eprintln!("The simulated metrics cannot be written: {error}");
            }
            tokio::time::sleep(PAUSE).await;
        }
    });
    Ok(())
}

async fn measure_new_pods(
    client: &Client,
    uids: &mut BTreeSet<Option<String>>,
) -> kube::Result<()> {
    let kind = GroupVersionKind::gvk("metrics.k8s.io", "v1beta1", "PodMetrics");
    let resource = ApiResource::from_gvk_with_plural(&kind, "pods");
    let autoscalers = Api::<HorizontalPodAutoscaler>::all(client.clone());
    let autoscalers = autoscalers.list_metadata(&ListParams::default()).await?;
    for namespace in BTreeSet::from_iter(autoscalers.iter().filter_map(ResourceExt::namespace)) {
        let running = ListParams::default().fields("status.phase=Running");
        let metrics = Api::<DynamicObject>::namespaced_with(client.clone(), &namespace, &resource);
        for pod in Api::<Pod>::namespaced(client.clone(), &namespace).list(&running).await? {
            if !uids.contains(&pod.uid()) {
                let sample = Patch::Apply(sample(&pod));
                metrics.patch(&pod.name_any(), &PatchParams::apply("metrics"), &sample).await?;
                uids.insert(pod.uid());
            }
        }
    }
    Ok(())
}

fn sample(pod: &Pod) -> Value {
    let spec = pod.spec.clone().unwrap_or_default();
    let sidecars = spec.init_containers.iter().flatten();
    let sidecars =
        sidecars.filter(|container| container.restart_policy.as_deref() == Some("Always"));
    let containers = (spec.containers.iter().chain(sidecars)).map(
        |container| json!({"name": container.name, "usage": {"cpu": "50m", "memory": "64Mi"}}),
    );
    let owner =
        json!({"apiVersion": "v1", "kind": "Pod", "name": pod.name_any(), "uid": pod.uid()});
    json!({
        "apiVersion": "metrics.k8s.io/v1beta1",
        "kind": "PodMetrics",
        "metadata": {"name": pod.name_any(), "labels": pod.labels(), "ownerReferences": [owner]},
        // An autoscaler ignores a sample that began before the pod was ready.
        "timestamp": "2200-01-01T00:00:00Z",
        "window": "1s",
        "containers": Vec::from_iter(containers),
    })
}
