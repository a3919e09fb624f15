//! The kinds that make pods, and how they differ.

use pitfall_sdk::prelude::*;

pub const ROLLOUT: Api = Api::namespaced("argoproj.io/v1alpha1", "Rollout", "rollouts");

/// Every kind of workload, for a declaration's `judges`.
pub const KINDS: &[Api] = &[
    api::DEPLOYMENT,
    api::STATEFUL_SET,
    api::DAEMON_SET,
    api::REPLICA_SET,
    api::REPLICATION_CONTROLLER,
    api::JOB,
    api::CRON_JOB,
    api::POD,
    ROLLOUT,
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Deployment,
    StatefulSet,
    DaemonSet,
    ReplicaSet,
    ReplicationController,
    Job,
    CronJob,
    Pod,
    Rollout,
}

impl Kind {
    pub fn of(api: Api) -> Option<Self> {
        Some(match api {
            api::DEPLOYMENT => Self::Deployment,
            api::STATEFUL_SET => Self::StatefulSet,
            api::DAEMON_SET => Self::DaemonSet,
            api::REPLICA_SET => Self::ReplicaSet,
            api::REPLICATION_CONTROLLER => Self::ReplicationController,
            api::JOB => Self::Job,
            api::CRON_JOB => Self::CronJob,
            api::POD => Self::Pod,
            ROLLOUT => Self::Rollout,
            _ => return None,
        })
    }

    /// Whether it has `replicas`, and the scale subresource.
    pub fn is_scalable(self) -> bool {
        !matches!(self, Self::DaemonSet | Self::Job | Self::CronJob | Self::Pod)
    }

    /// Whether its pods are meant to end.
    pub fn is_batch(self) -> bool {
        matches!(self, Self::Job | Self::CronJob)
    }

    /// Where its pod template is. A Pod is its own.
    pub fn template_path(self) -> Path {
        match self {
            Self::Pod => path![],
            Self::CronJob => path!["spec", "jobTemplate", "spec", "template"],
            _ => path!["spec", "template"],
        }
    }

    /// Whether any controller adds this label to pods. No template shows its value.
    pub fn any_adds_label(key: &str) -> bool {
        KINDS.iter().filter_map(|api| Self::of(*api)).any(|kind| kind.added_labels().contains(&key))
    }

    /// The labels that its controller puts on each pod.
    pub fn added_labels(self) -> &'static [&'static str] {
        match self {
            Self::Deployment => &["pod-template-hash"],
            Self::Rollout => &["rollouts-pod-template-hash"],
            Self::StatefulSet => &[
                "apps.kubernetes.io/pod-index",
                "controller-revision-hash",
                "statefulset.kubernetes.io/pod-name",
            ],
            Self::DaemonSet => &["controller-revision-hash", "pod-template-generation"],
            Self::Job | Self::CronJob => &[
                "batch.kubernetes.io/controller-uid",
                "batch.kubernetes.io/job-name",
                "controller-uid",
                "job-name",
            ],
            Self::ReplicaSet | Self::ReplicationController | Self::Pod => &[],
        }
    }
}
