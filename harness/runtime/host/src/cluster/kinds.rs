//! Kinds, and those that every cluster serves.

use serde::{Deserialize, Serialize};
use serde_json::Value;

/// Each built-in API version, with its namespaced kinds and its cluster-wide ones.
const BUILT_IN: &[(&str, &str, &str)] = &[
    (
        "v1",
        "ConfigMap Endpoints Event LimitRange PersistentVolumeClaim Pod PodTemplate \
         ReplicationController ResourceQuota Secret Service ServiceAccount",
        "ComponentStatus Namespace Node PersistentVolume",
    ),
    (
        "admissionregistration.k8s.io/v1",
        "",
        "MutatingWebhookConfiguration ValidatingAdmissionPolicy ValidatingAdmissionPolicyBinding \
         ValidatingWebhookConfiguration",
    ),
    ("apiextensions.k8s.io/v1", "", "CustomResourceDefinition"),
    ("apiregistration.k8s.io/v1", "", "APIService"),
    ("apps/v1", "ControllerRevision DaemonSet Deployment ReplicaSet StatefulSet", ""),
    ("autoscaling/v1", "HorizontalPodAutoscaler", ""),
    ("autoscaling/v2", "HorizontalPodAutoscaler", ""),
    ("batch/v1", "CronJob Job", ""),
    ("certificates.k8s.io/v1", "", "CertificateSigningRequest"),
    ("coordination.k8s.io/v1", "Lease", ""),
    ("discovery.k8s.io/v1", "EndpointSlice", ""),
    ("events.k8s.io/v1", "Event", ""),
    ("flowcontrol.apiserver.k8s.io/v1", "", "FlowSchema PriorityLevelConfiguration"),
    ("networking.k8s.io/v1", "Ingress NetworkPolicy", "IPAddress IngressClass ServiceCIDR"),
    ("node.k8s.io/v1", "", "RuntimeClass"),
    ("policy/v1", "PodDisruptionBudget", ""),
    ("rbac.authorization.k8s.io/v1", "Role RoleBinding", "ClusterRole ClusterRoleBinding"),
    ("resource.k8s.io/v1", "ResourceClaim ResourceClaimTemplate", "DeviceClass ResourceSlice"),
    ("scheduling.k8s.io/v1", "", "PriorityClass"),
    (
        "storage.k8s.io/v1",
        "CSIStorageCapacity",
        "CSIDriver CSINode StorageClass VolumeAttachment VolumeAttributesClass",
    ),
];

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Kind {
    /// Metadata spells it one way, and host calls the other.
    #[serde(rename = "apiVersion", alias = "api_version")]
    pub api_version: String,
    pub kind: String,
}

impl Kind {
    pub fn new(api_version: &str, kind: &str) -> Self {
        Self { api_version: api_version.into(), kind: kind.into() }
    }

    pub fn of(object: &Value) -> Self {
        let text = |key: &str| object[key].as_str().unwrap_or_default();
        Self::new(text("apiVersion"), text("kind"))
    }

    pub fn group_and_version(&self) -> (&str, &str) {
        (self.api_version.split_once('/')).unwrap_or(("", &self.api_version))
    }

    /// The usual resource name. A CustomResourceDefinition is free to choose another.
    pub fn plural(&self) -> String {
        let name = self.kind.to_lowercase();
        let ends_in = |endings: &[&str]| endings.iter().any(|ending| name.ends_with(ending));
        match name.strip_suffix('y') {
            Some(stem) if !ends_in(&["ay", "ey", "oy"]) => format!("{stem}ies"),
            _ if ends_in(&["ss", "us", "x", "ch", "sh"]) => format!("{name}es"),
            _ if ends_in(&["s"]) => name,
            _ => format!("{name}s"),
        }
    }

    /// Whether a built-in kind is namespaced; `None` for any other kind.
    pub fn built_in_is_namespaced(&self) -> Option<bool> {
        let (_, namespaced, cluster_wide) = self.built_in_version()?;
        let among = |kinds: &str| kinds.split_whitespace().any(|kind| kind == self.kind);
        (among(namespaced) || among(cluster_wide)).then(|| among(namespaced))
    }

    pub(super) fn has_built_in_version(&self) -> bool {
        self.built_in_version().is_some()
    }

    fn built_in_version(&self) -> Option<&(&str, &str, &str)> {
        BUILT_IN.iter().find(|entry| entry.0 == self.api_version)
    }
}

impl std::fmt::Display for Kind {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}/{}", self.api_version, self.kind)
    }
}
