//! Kubernetes APIs by name, as declarations and look-ups refer to them.

use crate::GroupVersionKind;

/// One kind of object in one version of its API.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Api {
    pub api_version: &'static str,
    pub kind: &'static str,
    /// The plural name in URLs, rules and RBAC; empty for a [`Api::document`].
    pub resource: &'static str,
    pub namespaced: bool,
}

impl Api {
    pub const fn namespaced(
        api_version: &'static str,
        kind: &'static str,
        resource: &'static str,
    ) -> Self {
        Self { api_version, kind, resource, namespaced: true }
    }

    pub const fn cluster_scoped(
        api_version: &'static str,
        kind: &'static str,
        resource: &'static str,
    ) -> Self {
        Self { api_version, kind, resource, namespaced: false }
    }

    /// A configuration file with an `apiVersion` and a `kind`, which no API server stores.
    pub const fn document(api_version: &'static str, kind: &'static str) -> Self {
        Self::cluster_scoped(api_version, kind, "")
    }

    pub fn group(&self) -> &'static str {
        split_api_version(self.api_version).0
    }

    pub fn version(&self) -> &'static str {
        split_api_version(self.api_version).1
    }

    pub fn is_document(&self) -> bool {
        self.resource.is_empty()
    }

    /// Whether `kind` is this kind, in any version.
    pub fn is(&self, kind: &GroupVersionKind) -> bool {
        self.kind == kind.kind && self.group() == kind.group
    }
}

/// Splits `apps/v1` into group and version. The core group is `""`.
pub fn split_api_version(api_version: &str) -> (&str, &str) {
    api_version.split_once('/').unwrap_or(("", api_version))
}

/// Each built-in API version, with its namespaced kinds and its cluster-wide ones.
pub const BUILT_IN_KINDS: &[(&str, &str, &str)] = &[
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

/// The groups that kube-apiserver serves itself. A `k8s.io` suffix proves nothing: the Gateway
/// API and volume snapshots are custom resources.
pub const BUILT_IN_GROUPS: &[&str] = &[
    "",
    "admissionregistration.k8s.io",
    "apiextensions.k8s.io",
    "apiregistration.k8s.io",
    "apps",
    "authentication.k8s.io",
    "authorization.k8s.io",
    "autoscaling",
    "batch",
    "certificates.k8s.io",
    "coordination.k8s.io",
    "discovery.k8s.io",
    "events.k8s.io",
    "flowcontrol.apiserver.k8s.io",
    "internal.apiserver.k8s.io",
    "networking.k8s.io",
    "node.k8s.io",
    "policy",
    "rbac.authorization.k8s.io",
    "resource.k8s.io",
    "scheduling.k8s.io",
    "storage.k8s.io",
    "storagemigration.k8s.io",
];

pub const CONFIG_MAP: Api = Api::namespaced("v1", "ConfigMap", "configmaps");
pub const LIMIT_RANGE: Api = Api::namespaced("v1", "LimitRange", "limitranges");
pub const NAMESPACE: Api = Api::cluster_scoped("v1", "Namespace", "namespaces");
pub const NODE: Api = Api::cluster_scoped("v1", "Node", "nodes");
pub const PERSISTENT_VOLUME: Api =
    Api::cluster_scoped("v1", "PersistentVolume", "persistentvolumes");
pub const PERSISTENT_VOLUME_CLAIM: Api =
    Api::namespaced("v1", "PersistentVolumeClaim", "persistentvolumeclaims");
pub const POD: Api = Api::namespaced("v1", "Pod", "pods");
pub const REPLICATION_CONTROLLER: Api =
    Api::namespaced("v1", "ReplicationController", "replicationcontrollers");
pub const RESOURCE_QUOTA: Api = Api::namespaced("v1", "ResourceQuota", "resourcequotas");
pub const SECRET: Api = Api::namespaced("v1", "Secret", "secrets");
pub const SERVICE: Api = Api::namespaced("v1", "Service", "services");
pub const SERVICE_ACCOUNT: Api = Api::namespaced("v1", "ServiceAccount", "serviceaccounts");

pub const DAEMON_SET: Api = Api::namespaced("apps/v1", "DaemonSet", "daemonsets");
pub const DEPLOYMENT: Api = Api::namespaced("apps/v1", "Deployment", "deployments");
pub const REPLICA_SET: Api = Api::namespaced("apps/v1", "ReplicaSet", "replicasets");
pub const STATEFUL_SET: Api = Api::namespaced("apps/v1", "StatefulSet", "statefulsets");

pub const CRON_JOB: Api = Api::namespaced("batch/v1", "CronJob", "cronjobs");
pub const JOB: Api = Api::namespaced("batch/v1", "Job", "jobs");

pub const HORIZONTAL_POD_AUTOSCALER: Api =
    Api::namespaced("autoscaling/v2", "HorizontalPodAutoscaler", "horizontalpodautoscalers");
pub const POD_DISRUPTION_BUDGET: Api =
    Api::namespaced("policy/v1", "PodDisruptionBudget", "poddisruptionbudgets");

pub const MUTATING_WEBHOOK_CONFIGURATION: Api = Api::cluster_scoped(
    "admissionregistration.k8s.io/v1",
    "MutatingWebhookConfiguration",
    "mutatingwebhookconfigurations",
);
pub const VALIDATING_WEBHOOK_CONFIGURATION: Api = Api::cluster_scoped(
    "admissionregistration.k8s.io/v1",
    "ValidatingWebhookConfiguration",
    "validatingwebhookconfigurations",
);

pub const API_SERVICE: Api =
    Api::cluster_scoped("apiregistration.k8s.io/v1", "APIService", "apiservices");
pub const CUSTOM_RESOURCE_DEFINITION: Api = Api::cluster_scoped(
    "apiextensions.k8s.io/v1",
    "CustomResourceDefinition",
    "customresourcedefinitions",
);
pub const INGRESS: Api = Api::namespaced("networking.k8s.io/v1", "Ingress", "ingresses");
pub const INGRESS_CLASS: Api =
    Api::cluster_scoped("networking.k8s.io/v1", "IngressClass", "ingressclasses");
pub const LEASE: Api = Api::namespaced("coordination.k8s.io/v1", "Lease", "leases");
pub const PRIORITY_CLASS: Api =
    Api::cluster_scoped("scheduling.k8s.io/v1", "PriorityClass", "priorityclasses");
pub const RUNTIME_CLASS: Api =
    Api::cluster_scoped("node.k8s.io/v1", "RuntimeClass", "runtimeclasses");
pub const STORAGE_CLASS: Api =
    Api::cluster_scoped("storage.k8s.io/v1", "StorageClass", "storageclasses");

const RBAC: &str = "rbac.authorization.k8s.io/v1";
pub const CLUSTER_ROLE: Api = Api::cluster_scoped(RBAC, "ClusterRole", "clusterroles");
pub const CLUSTER_ROLE_BINDING: Api =
    Api::cluster_scoped(RBAC, "ClusterRoleBinding", "clusterrolebindings");
pub const ROLE: Api = Api::namespaced(RBAC, "Role", "roles");
pub const ROLE_BINDING: Api = Api::namespaced(RBAC, "RoleBinding", "rolebindings");

const MACHINE_CONFIGURATION: &str = "machineconfiguration.openshift.io/v1";
pub const CONTAINER_RUNTIME_CONFIG: Api =
    Api::cluster_scoped(MACHINE_CONFIGURATION, "ContainerRuntimeConfig", "containerruntimeconfigs");
pub const KUBELET_CONFIG: Api =
    Api::cluster_scoped(MACHINE_CONFIGURATION, "KubeletConfig", "kubeletconfigs");
pub const MACHINE_CONFIG: Api =
    Api::cluster_scoped(MACHINE_CONFIGURATION, "MachineConfig", "machineconfigs");
pub const MACHINE_CONFIG_POOL: Api =
    Api::cluster_scoped(MACHINE_CONFIGURATION, "MachineConfigPool", "machineconfigpools");

pub const KUBELET_CONFIGURATION: Api =
    Api::document("kubelet.config.k8s.io/v1beta1", "KubeletConfiguration");
