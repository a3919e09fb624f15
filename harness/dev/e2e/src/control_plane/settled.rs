//! Whether the controllers have done all that they will.
//!
//! Until then every workload has no ready pod, every Service no endpoint, and every budget refuses
//! evictions. An entry that expects one of these would hold for the wrong reason.

use std::collections::BTreeSet;

use anyhow::{Context, Result, ensure};
use k8s_openapi::api::apps::v1::{DaemonSet, Deployment, ReplicaSet, StatefulSet};
use k8s_openapi::api::autoscaling::v2::HorizontalPodAutoscaler;
use k8s_openapi::api::batch::v1::Job;
use k8s_openapi::api::core::v1::{Pod, Service};
use k8s_openapi::api::policy::v1::PodDisruptionBudget;
use kube::core::{Selector, SelectorExt};
use kube::{Resource, ResourceExt};

use super::snapshot::{Snapshot, is_ready, is_unschedulable, pod_behind};

/// Fails with the first thing that is still under way.
pub fn require(snapshot: &Snapshot) -> Result<()> {
    each(snapshot, &snapshot.autoscalers, autoscaler)?;
    each(snapshot, &snapshot.deployments, deployment)?;
    each(snapshot, &snapshot.replica_sets, replica_set)?;
    each(snapshot, &snapshot.stateful_sets, stateful_set)?;
    each(snapshot, &snapshot.daemon_sets, daemon_set)?;
    each(snapshot, &snapshot.jobs, job)?;
    each(snapshot, &snapshot.pods, pod)?;
    each(snapshot, &snapshot.budgets, budget)?;
    each(snapshot, &snapshot.services, service)
}

fn each<K: Resource<DynamicType = ()>>(
    snapshot: &Snapshot,
    objects: &[K],
    is_settled: fn(&Snapshot, &K) -> Result<()>,
) -> Result<()> {
    objects.iter().try_for_each(|object| {
        is_settled(snapshot, object)
            .with_context(|| format!("{}/{}", K::kind(&()), object.name_any()))
    })
}

/// Without metrics, all that it does is to bring its target within its bounds.
fn autoscaler(_: &Snapshot, autoscaler: &HorizontalPodAutoscaler) -> Result<()> {
    let mut conditions = autoscaler.status.iter().flat_map(|status| &status.conditions).flatten();
    ensure!(
        conditions.any(|condition| condition.type_ == "AbleToScale" && condition.status == "True"),
        "it has not found its target"
    );
    Ok(())
}

fn deployment(snapshot: &Snapshot, deployment: &Deployment) -> Result<()> {
    let status = deployment.status.clone().unwrap_or_default();
    observed(deployment, status.observed_generation)?;
    let mut its_sets = snapshot.replica_sets.iter().filter(|set| owns(deployment, *set));
    if its_sets.any(|set| is_stuck(snapshot, set)) {
        return Ok(());
    }
    let wanted = deployment.spec.as_ref().and_then(|spec| spec.replicas);
    has_pods(wanted, "in all", status.replicas)?;
    has_pods(wanted, "updated", status.updated_replicas)?;
    has_pods(wanted, "ready", status.ready_replicas)
}

fn replica_set(snapshot: &Snapshot, set: &ReplicaSet) -> Result<()> {
    let status = set.status.clone().unwrap_or_default();
    observed(set, status.observed_generation)?;
    if failed_to_create(snapshot, set) {
        return Ok(());
    }
    has_pods(set.spec.as_ref().and_then(|spec| spec.replicas), "in all", Some(status.replicas))
}

fn stateful_set(snapshot: &Snapshot, set: &StatefulSet) -> Result<()> {
    // It may never write a status then.
    if is_stuck(snapshot, set) {
        return Ok(());
    }
    let status = set.status.clone().unwrap_or_default();
    observed(set, status.observed_generation)?;
    let wanted = set.spec.as_ref().and_then(|spec| spec.replicas);
    has_pods(wanted, "updated", status.updated_replicas)?;
    has_pods(wanted, "ready", status.ready_replicas)
}

fn daemon_set(snapshot: &Snapshot, set: &DaemonSet) -> Result<()> {
    if is_stuck(snapshot, set) {
        return Ok(());
    }
    let status = set.status.clone().unwrap_or_default();
    observed(set, status.observed_generation)?;
    let wanted = Some(status.desired_number_scheduled);
    has_pods(wanted, "updated", status.updated_number_scheduled)?;
    has_pods(wanted, "ready", Some(status.number_ready))
}

/// No container ends, so a Job keeps its first pods.
fn job(snapshot: &Snapshot, job: &Job) -> Result<()> {
    let spec = job.spec.clone().unwrap_or_default();
    if spec.suspend == Some(true) || failed_to_create(snapshot, job) {
        return Ok(());
    }
    let wanted = spec.parallelism.into_iter().chain(spec.completions).min();
    has_pods(wanted, "active", job.status.as_ref().and_then(|status| status.active))
}

fn pod(_: &Snapshot, pod: &Pod) -> Result<()> {
    ensure!(pod.metadata.deletion_timestamp.is_none(), "it is being deleted");
    ensure!(is_ready(pod) || is_unschedulable(pod), "it is neither ready nor unschedulable");
    Ok(())
}

fn budget(snapshot: &Snapshot, budget: &PodDisruptionBudget) -> Result<()> {
    let status = budget.status.clone().unwrap_or_default();
    // A budget that cannot be computed gets this condition, and no other status.
    if status.conditions.iter().flatten().any(|condition| condition.reason == "SyncFailed") {
        return Ok(());
    }
    observed(budget, status.observed_generation)?;
    let ready = ready_under(snapshot, budget)?;
    // The controller tells one budget of a change to a pod, so another over it may lag for good.
    for other in snapshot.budgets.iter().filter(|other| other.uid() != budget.uid()) {
        if !ready.is_disjoint(&ready_under(snapshot, other)?) {
            return Ok(());
        }
    }
    has_pods(Some(ready.len().try_into()?), "counted as healthy", status.current_healthy)
}

fn ready_under(snapshot: &Snapshot, budget: &PodDisruptionBudget) -> Result<BTreeSet<String>> {
    Ok(match budget.spec.as_ref().and_then(|spec| spec.selector.clone()) {
        Some(selector) => ready_pods(snapshot, &selector.try_into()?),
        None => BTreeSet::new(),
    })
}

fn service(snapshot: &Snapshot, service: &Service) -> Result<()> {
    let spec = service.spec.clone().unwrap_or_default();
    let Some(labels) = spec.selector.filter(|_| spec.external_name.is_none()) else {
        return Ok(());
    };
    let name = service.name_any();
    // One that selects no pod gets an empty slice.
    ensure!(!snapshot.slices_of(&name).is_empty(), "it has no EndpointSlice");
    let listed = BTreeSet::from_iter(snapshot.endpoints_of(&name).filter_map(pod_behind));
    let ready = ready_pods(snapshot, &Selector::from_iter(labels));
    ensure!(listed == ready, "it lists the pods {listed:?}, and selects {ready:?}");
    Ok(())
}

fn observed(object: &impl Resource, generation: Option<i64>) -> Result<()> {
    ensure!(generation == object.meta().generation, "its controller has not seen its spec");
    Ok(())
}

/// The API leaves out a count that is zero.
fn has_pods(wanted: Option<i32>, state: &str, count: Option<i32>) -> Result<()> {
    let (wanted, count) = (wanted.unwrap_or_default(), count.unwrap_or_default());
    ensure!(count == wanted, "it has {count} pods {state}, and should have {wanted}");
    Ok(())
}

fn ready_pods(snapshot: &Snapshot, selector: &Selector) -> BTreeSet<String> {
    let selected = snapshot.pods.iter().filter(|pod| selector.matches(pod.labels()));
    selected.filter(|pod| is_ready(pod)).map(ResourceExt::name_any).collect()
}

/// A pod of it was refused, by the API server or by the scheduler.
fn is_stuck(snapshot: &Snapshot, owner: &impl Resource) -> bool {
    failed_to_create(snapshot, owner)
        || snapshot.pods.iter().any(|pod| owns(owner, pod) && is_unschedulable(pod))
}

fn failed_to_create(snapshot: &Snapshot, owner: &impl Resource) -> bool {
    snapshot.events.iter().any(|event| {
        event.involved_object.uid == owner.uid() && event.reason.as_deref() == Some("FailedCreate")
    })
}

fn owns(owner: &impl Resource, object: &impl Resource) -> bool {
    let uid = owner.meta().uid.as_ref();
    object.owner_references().iter().any(|reference| Some(&reference.uid) == uid)
}
