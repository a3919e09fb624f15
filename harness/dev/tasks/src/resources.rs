//! The table of built-in resources in `libs/resources`.

use k8s_openapi::{ClusterResourceScope, NamespaceResourceScope, Resource};

pub const PATH: &str = "libs/resources/src/table.rs";

const HEAD: &str = "\
//! Written by `./just generate`, from k8s-openapi. Do not edit.

use crate::Resource;
use crate::Scope::{Cluster, Namespaced};

/// Sorted by group and kind.
pub const BUILT_IN: &[Resource] = &[
";

/// The text of the file at [`PATH`].
pub fn table() -> String {
    let mut rows = rows();
    rows.sort();
    let lines = rows.iter().map(|Row { group, kind, name, scope }| {
        let fields = format!("group: {group:?}, kind: {kind:?}, name: {name:?}, scope: {scope}");
        format!("    Resource {{ {fields} }},\n")
    });
    format!("{HEAD}{}];\n", String::from_iter(lines))
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Row {
    group: &'static str,
    kind: &'static str,
    name: &'static str,
    scope: &'static str,
}

impl Row {
    fn of<T: Resource<Scope: Scope>>() -> Self {
        let scope = <T::Scope as Scope>::VARIANT;
        Self { group: T::GROUP, kind: T::KIND, name: T::URL_PATH_SEGMENT, scope }
    }
}

trait Scope {
    const VARIANT: &str;
}

impl Scope for ClusterResourceScope {
    const VARIANT: &str = "Cluster";
}

impl Scope for NamespaceResourceScope {
    const VARIANT: &str = "Namespaced";
}

macro_rules! rows {
    ($($module:path => [$($kind:ident),+ $(,)?],)+) => {{
        let mut rows = Vec::new();
        $({
            use $module as module;
            rows.extend([$(Row::of::<module::$kind>()),+]);
        })+
        rows
    }};
}

/// k8s-openapi has no list of its types, so each is named here, in its most stable version.
fn rows() -> Vec<Row> {
    use k8s_openapi::{api, apiextensions_apiserver, kube_aggregator};
    rows! {
        api::admissionregistration::v1 => [
            MutatingAdmissionPolicy, MutatingAdmissionPolicyBinding, MutatingWebhookConfiguration,
            ValidatingAdmissionPolicy, ValidatingAdmissionPolicyBinding,
            ValidatingWebhookConfiguration,
        ],
        api::apiserverinternal::v1alpha1 => [StorageVersion],
        api::apps::v1 => [ControllerRevision, DaemonSet, Deployment, ReplicaSet, StatefulSet],
        api::authentication::v1 => [SelfSubjectReview, TokenReview],
        api::authorization::v1 => [
            LocalSubjectAccessReview, SelfSubjectAccessReview, SelfSubjectRulesReview,
            SubjectAccessReview,
        ],
        api::autoscaling::v2 => [HorizontalPodAutoscaler],
        api::batch::v1 => [CronJob, Job],
        api::certificates::v1 => [CertificateSigningRequest],
        api::certificates::v1beta1 => [ClusterTrustBundle, PodCertificateRequest],
        api::coordination::v1 => [Lease],
        api::coordination::v1beta1 => [LeaseCandidate],
        api::core::v1 => [
            Binding, ComponentStatus, ConfigMap, Endpoints, Event, LimitRange, Namespace, Node,
            PersistentVolume, PersistentVolumeClaim, Pod, PodTemplate, ReplicationController,
            ResourceQuota, Secret, Service, ServiceAccount,
        ],
        api::discovery::v1 => [EndpointSlice],
        api::events::v1 => [Event],
        api::flowcontrol::v1 => [FlowSchema, PriorityLevelConfiguration],
        api::networking::v1 => [IPAddress, Ingress, IngressClass, NetworkPolicy, ServiceCIDR],
        api::node::v1 => [RuntimeClass],
        api::policy::v1 => [PodDisruptionBudget],
        api::rbac::v1 => [ClusterRole, ClusterRoleBinding, Role, RoleBinding],
        api::resource::v1 => [DeviceClass, ResourceClaim, ResourceClaimTemplate, ResourceSlice],
        api::resource::v1alpha3 => [ResourcePoolStatusRequest],
        api::resource::v1beta2 => [DeviceTaintRule],
        api::scheduling::v1 => [PriorityClass],
        api::scheduling::v1alpha2 => [PodGroup, Workload],
        api::storage::v1 => [
            CSIDriver, CSINode, CSIStorageCapacity, StorageClass, VolumeAttachment,
            VolumeAttributesClass,
        ],
        api::storagemigration::v1beta1 => [StorageVersionMigration],
        apiextensions_apiserver::pkg::apis::apiextensions::v1 => [CustomResourceDefinition],
        kube_aggregator::pkg::apis::apiregistration::v1 => [APIService],
    }
}
