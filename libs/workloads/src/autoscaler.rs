//! What sets a workload's replicas in place of its manifest.

use pitfall_sdk::prelude::*;

use crate::{ROLLOUT, Workload};

pub const SCALED_OBJECT: Api = Api::namespaced("keda.sh/v1alpha1", "ScaledObject", "scaledobjects");

/// A HorizontalPodAutoscaler, KEDA's ScaledObject, or a Rollout that takes over a Deployment.
#[derive(Debug, PartialEq, Eq)]
pub struct Autoscaler {
    target: Target,
    /// The fewest replicas at which it rests while there are any. `None` if it is not known.
    pub minimum: Option<u32>,
    pub minimum_path: Path,
}

#[derive(Deserialize)]
struct View {
    spec: OrEmpty<Spec>,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Spec {
    scale_target_ref: Option<Target>,
    workload_ref: Option<Target>,
    min_replicas: Lenient<u32>,
    min_replica_count: Lenient<u32>,
}

#[derive(Debug, Default, PartialEq, Eq, Deserialize)]
struct Target {
    kind: Option<String>,
    name: Text,
}

impl Autoscaler {
    pub fn target_name(&self) -> &str {
        &self.target.name
    }

    pub fn scales(&self, workload: &Neighbour<Workload>) -> bool {
        // Only KEDA lets the kind be left out.
        let kind = self.target.kind.as_deref().unwrap_or(api::DEPLOYMENT.kind);
        kind == workload.api().kind && self.target.name == workload.metadata().name
    }
}

impl Joinable for Autoscaler {
    const LOOKUPS: &[Lookup] = &[
        Lookup::all(api::HORIZONTAL_POD_AUTOSCALER)
            .fields(&["spec.minReplicas", "spec.scaleTargetRef"]),
        // In a cluster, KEDA makes a HorizontalPodAutoscaler for each.
        Lookup::all(SCALED_OBJECT)
            .fields(&["spec.minReplicaCount", "spec.scaleTargetRef"])
            .offline_only(),
        Lookup::all(ROLLOUT).offline_only(),
    ];

    fn read(api: Api, object: &Object) -> Result<Option<Self>, Unreadable> {
        let spec = object.read::<View>()?.spec.0;
        let Some(target) = spec.scale_target_ref.or(spec.workload_ref) else { return Ok(None) };
        let (minimum, field) = match api {
            // The pods of both may run, or only the Rollout's.
            ROLLOUT => (Lenient::Unknown, "replicas"),
            SCALED_OBJECT => (spec.min_replica_count, "minReplicaCount"),
            _ => (spec.min_replicas, "minReplicas"),
        };
        Ok(Some(Self {
            target,
            minimum: minimum.or(1).map(|minimum| minimum.max(1)),
            minimum_path: path!["spec", field],
        }))
    }

    fn reference(&self) -> Option<&str> {
        Some(&self.target.name)
    }
}
