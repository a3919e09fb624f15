//! A VerticalPodAutoscaler that writes its pods' requests.

use pitfall_sdk::prelude::*;

const API: Api =
    Api::namespaced("autoscaling.k8s.io/v1", "VerticalPodAutoscaler", "verticalpodautoscalers");

pub struct VerticalAutoscaler {
    target: Target,
}

#[derive(Default, Deserialize)]
struct Target {
    kind: Text,
    name: Text,
}

impl VerticalAutoscaler {
    /// Whether one is known for the workload under review.
    pub fn is_present(request: &Request, cluster: &Cluster) -> Result<bool, Unreadable> {
        let autoscalers = cluster.neighbours::<Self>(request)?.optional().anywhere();
        let found = autoscalers.referring_to(&request.object.metadata()?.name).found();
        Ok(found.iter().any(|autoscaler| *autoscaler.target.kind == request.kind.kind))
    }
}

impl Joinable for VerticalAutoscaler {
    const LOOKUPS: &[Lookup] = &[Lookup::all(API).offline_only()];

    fn read(_: Api, object: &Object) -> Result<Option<Self>, Unreadable> {
        // An unquoted `Off` is read as false.
        let mode: Lenient<String> = object.read_at(&path!["spec", "updatePolicy", "updateMode"])?;
        let only_recommends = mode.or(String::new()).is_none_or(|mode| mode == "Off");
        let target = object.read_at(&path!["spec", "targetRef"])?;
        Ok((!only_recommends).then_some(Self { target }))
    }

    fn reference(&self) -> Option<&str> {
        Some(&self.target.name)
    }
}
