//! What a namespace weighs of a workload's pods.

use std::ops::Deref;

use pitfall_sdk::prelude::*;
use pitfall_workloads::{Kind, PodResources, Resources, Strategy, WHOLE_WORKLOADS, Workload};

pub struct Template {
    workload: Workload,
    pub resources: PodResources,
    pub strategy: Option<Strategy>,
    pub priority_class: Text,
    /// The pod's own deadline. That of a Job does not make its pods "terminating".
    pub deadline: Lenient<u64>,
    /// The claims that are still to be made, each with the path of its `spec`.
    pub new_claims: Vec<(Path, Resources)>,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Pod {
    priority_class_name: Text,
    active_deadline_seconds: Lenient<u64>,
    volumes: Lenient<Vec<Volume>>,
}

#[derive(Deserialize)]
struct Volume {
    ephemeral: Option<Ephemeral>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Ephemeral {
    volume_claim_template: OrEmpty<Claim>,
}

#[derive(Clone, Default, Deserialize)]
struct Claim {
    spec: OrEmpty<Resources>,
}

#[derive(Default, Deserialize)]
struct Status {
    replicas: Option<u32>,
    conditions: List<StatusCondition>,
}

#[derive(Deserialize)]
struct StatusCondition {
    #[serde(rename = "type")]
    name: Text,
    status: Text,
}

impl Status {
    fn of(object: &Object) -> Result<Self, Unreadable> {
        let status: Lenient<Self> = object.read_at(&path!["status"])?;
        Ok(status.or(Self::default()).unwrap_or_default())
    }

    fn is_finished(&self) -> bool {
        (self.conditions.iter()).any(|each| {
            each.status == "True" && matches!(each.name.as_str(), "Complete" | "Failed")
        })
    }
}

/// Whether a pod is still to be admitted on this workload's account.
pub fn will_make_pods(workload: &Workload, object: &Object) -> Result<bool, Unreadable> {
    let is_done = match workload.kind {
        Kind::Pod => object.metadata()?.is_stored(),
        Kind::Job => Status::of(object)?.is_finished(),
        _ => false,
    };
    Ok(workload.wants_pods() && !workload.is_made_by_workload() && !is_done)
}

impl Joinable for Template {
    const LOOKUPS: &[Lookup] = WHOLE_WORKLOADS;

    fn read(api: Api, object: &Object) -> Result<Option<Self>, Unreadable> {
        let Some(workload) = Workload::read(api, object)? else { return Ok(None) };
        if !will_make_pods(&workload, object)? {
            return Ok(None);
        }
        let resources = workload.pod_resources(object)?;
        // Such as a Rollout that takes its template from a Deployment.
        if resources.containers.is_empty() {
            return Ok(None);
        }
        let pod: Pod = workload.pod(object)?;
        Ok(Some(Self {
            resources,
            strategy: workload.strategy(object)?,
            new_claims: new_claims(&workload, &pod, object)?,
            priority_class: pod.priority_class_name,
            deadline: pod.active_deadline_seconds,
            workload,
        }))
    }
}

fn new_claims(
    workload: &Workload,
    pod: &Pod,
    object: &Object,
) -> Result<Vec<(Path, Resources)>, Unreadable> {
    let mut claims = Vec::new();
    for (index, volume) in pod.volumes.given().into_iter().flatten().enumerate() {
        let Some(ephemeral) = &volume.ephemeral else { continue };
        let path = path!["volumes", index, "ephemeral", "volumeClaimTemplate", "spec"];
        let resources = ephemeral.volume_claim_template.spec.0.clone();
        claims.push((workload.pod_path().join(&path), resources));
    }
    // A StatefulSet that has all its pods has all its claims, and keeps them.
    if workload.kind == Kind::StatefulSet && Status::of(object)?.replicas < workload.replicas() {
        let path = path!["spec", "volumeClaimTemplates"];
        let templates: Lenient<Vec<Claim>> = object.read_at(&path)?;
        for (index, claim) in templates.given().into_iter().flatten().enumerate() {
            claims.push((path.at(index).at("spec"), claim.spec.0.clone()));
        }
    }
    Ok(claims)
}

impl Deref for Template {
    type Target = Workload;

    fn deref(&self) -> &Workload {
        &self.workload
    }
}
