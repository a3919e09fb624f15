//! What one namespace holds.

use anyhow::Result;
use k8s_openapi::api::apps::v1::{DaemonSet, Deployment, ReplicaSet, StatefulSet};
use k8s_openapi::api::autoscaling::v2::HorizontalPodAutoscaler;
use k8s_openapi::api::batch::v1::{CronJob, Job};
use k8s_openapi::api::core::v1::{Event, PersistentVolumeClaim, Pod, Service};
use k8s_openapi::api::discovery::v1::{Endpoint, EndpointSlice};
use k8s_openapi::api::policy::v1::PodDisruptionBudget;
use kube::ResourceExt;

use crate::api::Connection;

pub struct Snapshot {
    pub namespace: String,
    pub autoscalers: Vec<HorizontalPodAutoscaler>,
    pub deployments: Vec<Deployment>,
    pub replica_sets: Vec<ReplicaSet>,
    pub stateful_sets: Vec<StatefulSet>,
    pub daemon_sets: Vec<DaemonSet>,
    pub cron_jobs: Vec<CronJob>,
    pub jobs: Vec<Job>,
    pub claims: Vec<PersistentVolumeClaim>,
    pub pods: Vec<Pod>,
    pub budgets: Vec<PodDisruptionBudget>,
    pub services: Vec<Service>,
    pub slices: Vec<EndpointSlice>,
    pub events: Vec<Event>,
}

impl Snapshot {
    /// Reads causes before their effects, so that what a status reports as done is in a later list.
    /// `has_any` says whether one of some kinds was applied. A list that must be empty is not read.
    pub fn take(
        connection: &Connection,
        namespace: &str,
        has_any: impl Fn(&[&str]) -> bool,
    ) -> Result<Self> {
        macro_rules! list_if {
            ($($kind:literal),+) => {
                if has_any(&[$($kind),+]) { connection.list(namespace, "")? } else { Vec::new() }
            };
        }
        Ok(Self {
            namespace: namespace.into(),
            autoscalers: list_if!("HorizontalPodAutoscaler"),
            deployments: list_if!("Deployment"),
            replica_sets: list_if!("Deployment", "ReplicaSet"),
            stateful_sets: list_if!("StatefulSet"),
            daemon_sets: list_if!("DaemonSet"),
            cron_jobs: list_if!("CronJob"),
            jobs: list_if!("CronJob", "Job"),
            claims: list_if!("PersistentVolumeClaim", "StatefulSet"),
            pods: connection.list(namespace, "")?,
            budgets: list_if!("PodDisruptionBudget"),
            services: list_if!("Service"),
            slices: list_if!("Service"),
            events: connection.list(namespace, "")?,
        })
    }

    pub fn slices_of(&self, service: &str) -> Vec<&EndpointSlice> {
        let is_its = |slice: &&EndpointSlice| {
            slice.labels().get("kubernetes.io/service-name").is_some_and(|name| name == service)
        };
        self.slices.iter().filter(is_its).collect()
    }

    pub fn endpoints_of(&self, service: &str) -> impl Iterator<Item = &Endpoint> {
        self.slices_of(service).into_iter().flat_map(|slice| slice.endpoints.iter().flatten())
    }
}

pub fn pod_behind(endpoint: &Endpoint) -> Option<String> {
    endpoint.target_ref.as_ref()?.name.clone()
}

pub fn is_ready(pod: &Pod) -> bool {
    has_condition(pod, "Ready", "True")
}

pub fn is_unschedulable(pod: &Pod) -> bool {
    has_condition(pod, "PodScheduled", "False")
}

fn has_condition(pod: &Pod, type_: &str, status: &str) -> bool {
    let mut conditions = pod.status.iter().flat_map(|status| status.conditions.iter().flatten());
    conditions.any(|condition| condition.type_ == type_ && condition.status == status)
}
