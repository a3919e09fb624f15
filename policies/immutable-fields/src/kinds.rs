//! The kinds that have immutable fields, besides those that the sdk names.

use pitfall_sdk::prelude::*;

/// The workloads that are updated from one release to the next.
pub const LONG_LIVED: &[Api] = &[api::DEPLOYMENT, api::STATEFUL_SET, api::DAEMON_SET];

pub const SECRET: Api = Api::namespaced("v1", "Secret", "secrets");
pub const CLAIM: Api = Api::namespaced("v1", "PersistentVolumeClaim", "persistentvolumeclaims");
pub const VOLUME: Api = Api::cluster_scoped("v1", "PersistentVolume", "persistentvolumes");

const RBAC: &str = "rbac.authorization.k8s.io/v1";
pub const ROLE_BINDING: Api = Api::namespaced(RBAC, "RoleBinding", "rolebindings");
pub const CLUSTER_ROLE_BINDING: Api =
    Api::cluster_scoped(RBAC, "ClusterRoleBinding", "clusterrolebindings");

pub const INGRESS_CLASS: Api =
    Api::cluster_scoped("networking.k8s.io/v1", "IngressClass", "ingressclasses");
pub const PRIORITY_CLASS: Api =
    Api::cluster_scoped("scheduling.k8s.io/v1", "PriorityClass", "priorityclasses");
pub const RUNTIME_CLASS: Api =
    Api::cluster_scoped("node.k8s.io/v1", "RuntimeClass", "runtimeclasses");
pub const STORAGE_CLASS: Api =
    Api::cluster_scoped("storage.k8s.io/v1", "StorageClass", "storageclasses");
