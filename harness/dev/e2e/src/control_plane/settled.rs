//! Whether the controllers have done all that they will.
//!
//! Until then every workload has no ready pod, every Service no endpoint, and every budget refuses
//! evictions. An entry that expects one of these would hold for the wrong reason.

use std::collections::BTreeSet;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use k8s_openapi::api::apps::v1::{DaemonSet, Deployment, ReplicaSet, StatefulSet};
use k8s_openapi::api::autoscaling::v2::HorizontalPodAutoscaler;
use k8s_openapi::api::batch::v1::{CronJob, Job};
use k8s_openapi::api::core::v1::{Event, PersistentVolumeClaim, Pod, Service};
use k8s_openapi::api::policy::v1::PodDisruptionBudget;
use k8s_openapi::jiff::Timestamp;
use kube::core::{Selector, SelectorExt};
use kube::{Resource, ResourceExt};

use super::snapshot::{Snapshot, is_ready, is_unschedulable, pod_behind};
use crate::storage;

/// The only schedule whose first run is waited for.
pub const EVERY_MINUTE: &str = "* * * * *";
/// By then such a CronJob has had its first run, if it will ever have one.
pub const TIME_FOR_A_RUN: Duration = Duration::from_secs(70);
/// A Deployment with so many collisions does not recognise its ReplicaSets, and never stops.
const ENDLESS_COLLISIONS: i32 = 3;

/// Fails with the first thing that is still under way.
pub fn require(snapshot: &Snapshot) -> Result<()> {
    if snapshot.deployments.iter().any(never_stops) {
        return Ok(());
    }
    each(snapshot, &snapshot.autoscalers, autoscaler)?;
    each(snapshot, &snapshot.deployments, deployment)?;
    each(snapshot, &snapshot.replica_sets, replica_set)?;
    each(snapshot, &snapshot.stateful_sets, stateful_set)?;
    each(snapshot, &snapshot.daemon_sets, daemon_set)?;
    each(snapshot, &snapshot.cron_jobs, cron_job)?;
    each(snapshot, &snapshot.jobs, job)?;
    each(snapshot, &snapshot.claims, claim)?;
    each(snapshot, &snapshot.pods, pod)?;
    each(snapshot, &snapshot.budgets, budget)?;
    each(snapshot, &snapshot.services, service)
}

/// Whether a pod waits, or was refused.
pub fn has_held_up_pod(snapshot: &Snapshot) -> bool {
    !snapshot.pods.iter().all(is_ready) || snapshot.events.iter().any(is_failed_create)
}

fn never_stops(deployment: &Deployment) -> bool {
    deployment.status.as_ref().and_then(|status| status.collision_count) >= Some(ENDLESS_COLLISIONS)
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

fn autoscaler(snapshot: &Snapshot, autoscaler: &HorizontalPodAutoscaler) -> Result<()> {
    let conditions = autoscaler.status.iter().flat_map(|status| &status.conditions).flatten();
    let mut messages = conditions.map(|condition| condition.message.as_deref().unwrap_or_default());
    ensure!(messages.clone().next().is_some(), "its controller has not seen it");
    let awaits_metrics = messages.any(|message| message.contains("no metrics returned"));
    ensure!(!awaits_metrics || !snapshot.pods.iter().any(is_ready), "it has no metrics yet");
    Ok(())
}

fn deployment(snapshot: &Snapshot, deployment: &Deployment) -> Result<()> {
    let status = deployment.status.clone().unwrap_or_default();
    observed(deployment, status.observed_generation)?;
    let mut its_sets = snapshot.replica_sets.iter().filter(|set| owns(deployment, *set));
    let is_paused = deployment.spec.as_ref().is_some_and(|spec| spec.paused == Some(true));
    if is_paused
        || was_warned_of(snapshot, deployment)
        || its_sets.any(|set| is_stuck(snapshot, set))
    {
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
    let strategy =
        set.spec.as_ref().and_then(|spec| spec.update_strategy.clone()).unwrap_or_default();
    let partition = strategy.rolling_update.and_then(|update| update.partition).unwrap_or(0);
    if strategy.type_.as_deref() != Some("OnDelete") && partition == 0 {
        has_pods(wanted, "updated", status.updated_replicas)?;
    }
    has_pods(wanted, "ready", status.ready_replicas)
}

fn daemon_set(snapshot: &Snapshot, set: &DaemonSet) -> Result<()> {
    if is_stuck(snapshot, set) {
        return Ok(());
    }
    let status = set.status.clone().unwrap_or_default();
    observed(set, status.observed_generation)?;
    let wanted = Some(status.desired_number_scheduled);
    let strategy =
        set.spec.as_ref().and_then(|spec| spec.update_strategy.clone()).unwrap_or_default();
    if strategy.type_.as_deref() != Some("OnDelete") {
        has_pods(wanted, "updated", status.updated_number_scheduled)?;
    }
    has_pods(wanted, "ready", Some(status.number_ready))
}

fn cron_job(snapshot: &Snapshot, cron_job: &CronJob) -> Result<()> {
    let has_run =
        cron_job.status.as_ref().is_some_and(|status| status.last_schedule_time.is_some());
    if cron_job.spec.schedule != EVERY_MINUTE || has_run || was_warned_of(snapshot, cron_job) {
        return Ok(());
    }
    let created = cron_job.creation_timestamp().context("it has no creation time")?.0.as_second();
    let start_of_minute = Timestamp::from_second(created - created % 60)?;
    ensure!(Timestamp::now() > start_of_minute + TIME_FOR_A_RUN, "its first run is not due yet");
    Ok(())
}

/// No container ends, so a Job keeps its first pods.
fn job(snapshot: &Snapshot, job: &Job) -> Result<()> {
    let spec = job.spec.clone().unwrap_or_default();
    let mut conditions = job.status.iter().flat_map(|status| &status.conditions).flatten();
    let has_ended = conditions.any(|condition| condition.type_ == "Failed");
    if spec.suspend == Some(true) || has_ended || failed_to_create(snapshot, job) {
        return Ok(());
    }
    let wanted = spec.parallelism.into_iter().chain(spec.completions).min();
    has_pods(wanted, "active", job.status.as_ref().and_then(|status| status.active))
}

fn claim(snapshot: &Snapshot, claim: &PersistentVolumeClaim) -> Result<()> {
    ensure!(!storage::is_being_provisioned(claim), "its volume is being made");
    // The volume controller says why it leaves a claim unbound, unless its volume does not exist.
    let is_explained = events_of(snapshot, claim)
        .any(|event| event.reason.as_deref() != Some("ExternalProvisioning"));
    let names_a_volume = claim.spec.as_ref().is_some_and(|spec| spec.volume_name.is_some());
    ensure!(is_bound(claim) || is_explained || names_a_volume, "its controller has not seen it");
    Ok(())
}

fn is_bound(claim: &PersistentVolumeClaim) -> bool {
    claim.status.as_ref().is_some_and(|status| status.phase.as_deref() == Some("Bound"))
}

fn pod(snapshot: &Snapshot, pod: &Pod) -> Result<()> {
    ensure!(pod.metadata.deletion_timestamp.is_none(), "it is being deleted");
    ensure!(is_ready(pod) || cannot_start(snapshot, pod), "it is neither ready nor stuck");
    Ok(())
}

fn cannot_start(snapshot: &Snapshot, pod: &Pod) -> bool {
    if is_unschedulable(pod) {
        // The scheduler will try again if it only came before the claims.
        let mut conditions = pod.status.iter().flat_map(|status| &status.conditions).flatten();
        let blames_claims = conditions.any(|condition| {
            condition.message.as_ref().is_some_and(|text| text.contains("unbound immediate"))
        });
        return !(blames_claims && snapshot.claims.iter().all(is_bound));
    }
    let mut events = events_of(snapshot, pod);
    !is_ready(pod) && events.any(|event| event.reason.as_deref() == Some("FailedAttachVolume"))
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

/// A pod of it was refused, by the API server, by the scheduler or for its volume.
fn is_stuck(snapshot: &Snapshot, owner: &impl Resource) -> bool {
    failed_to_create(snapshot, owner)
        || snapshot.pods.iter().any(|pod| owns(owner, pod) && cannot_start(snapshot, pod))
}

fn failed_to_create(snapshot: &Snapshot, owner: &impl Resource) -> bool {
    events_of(snapshot, owner).any(is_failed_create)
}

fn is_failed_create(event: &Event) -> bool {
    event.reason.as_deref() == Some("FailedCreate")
}

fn was_warned_of(snapshot: &Snapshot, object: &impl Resource) -> bool {
    events_of(snapshot, object).any(|event| event.type_.as_deref() == Some("Warning"))
}

fn events_of<'a>(
    snapshot: &'a Snapshot,
    object: &impl Resource,
) -> impl Iterator<Item = &'a Event> {
    let uid = object.uid();
    snapshot.events.iter().filter(move |event| event.involved_object.uid == uid)
}

fn owns(owner: &impl Resource, object: &impl Resource) -> bool {
    let uid = owner.meta().uid.as_ref();
    object.owner_references().iter().any(|reference| Some(&reference.uid) == uid)
}
