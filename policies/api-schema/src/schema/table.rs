//! Generated from k8s-openapi by `./just generate`. Do not edit.

use pitfall_sdk::Version;

use super::Type::*;
use super::built_in::Kind;
use super::built_in::Shape::{self, Leaf, ListOf, MapOf, Struct};

pub const RELEASE: Version = Version::new(1, 36);

pub static KINDS: &[Kind] = &[
    Kind { name: "APIService", api_version: "apiregistration.k8s.io/v1", shape: &APIREGISTRATION_V1_APISERVICE },
    Kind { name: "CSIDriver", api_version: "storage.k8s.io/v1", shape: &STORAGE_V1_CSIDRIVER },
    Kind { name: "CSINode", api_version: "storage.k8s.io/v1", shape: &STORAGE_V1_CSINODE },
    Kind { name: "CSIStorageCapacity", api_version: "storage.k8s.io/v1", shape: &STORAGE_V1_CSISTORAGE_CAPACITY },
    Kind { name: "CertificateSigningRequest", api_version: "certificates.k8s.io/v1", shape: &CERTIFICATES_V1_CERTIFICATE_SIGNING_REQUEST },
    Kind { name: "ClusterRole", api_version: "rbac.authorization.k8s.io/v1", shape: &RBAC_V1_CLUSTER_ROLE },
    Kind { name: "ClusterRoleBinding", api_version: "rbac.authorization.k8s.io/v1", shape: &RBAC_V1_CLUSTER_ROLE_BINDING },
    Kind { name: "ComponentStatus", api_version: "v1", shape: &CORE_V1_COMPONENT_STATUS },
    Kind { name: "ConfigMap", api_version: "v1", shape: &CORE_V1_CONFIG_MAP },
    Kind { name: "ControllerRevision", api_version: "apps/v1", shape: &APPS_V1_CONTROLLER_REVISION },
    Kind { name: "CronJob", api_version: "batch/v1", shape: &BATCH_V1_CRON_JOB },
    Kind { name: "CustomResourceDefinition", api_version: "apiextensions.k8s.io/v1", shape: &APIEXTENSIONS_V1_CUSTOM_RESOURCE_DEFINITION },
    Kind { name: "DaemonSet", api_version: "apps/v1", shape: &APPS_V1_DAEMON_SET },
    Kind { name: "Deployment", api_version: "apps/v1", shape: &APPS_V1_DEPLOYMENT },
    Kind { name: "DeviceClass", api_version: "resource.k8s.io/v1", shape: &RESOURCE_V1_DEVICE_CLASS },
    Kind { name: "DeviceClass", api_version: "resource.k8s.io/v1beta1", shape: &Leaf(Any) },
    Kind { name: "DeviceClass", api_version: "resource.k8s.io/v1beta2", shape: &Leaf(Any) },
    Kind { name: "EndpointSlice", api_version: "discovery.k8s.io/v1", shape: &DISCOVERY_V1_ENDPOINT_SLICE },
    Kind { name: "Endpoints", api_version: "v1", shape: &CORE_V1_ENDPOINTS },
    Kind { name: "Event", api_version: "events.k8s.io/v1", shape: &EVENTS_V1_EVENT },
    Kind { name: "Event", api_version: "v1", shape: &CORE_V1_EVENT },
    Kind { name: "FlowSchema", api_version: "flowcontrol.apiserver.k8s.io/v1", shape: &FLOWCONTROL_V1_FLOW_SCHEMA },
    Kind { name: "HorizontalPodAutoscaler", api_version: "autoscaling/v1", shape: &AUTOSCALING_V1_HORIZONTAL_POD_AUTOSCALER },
    Kind { name: "HorizontalPodAutoscaler", api_version: "autoscaling/v2", shape: &AUTOSCALING_V2_HORIZONTAL_POD_AUTOSCALER },
    Kind { name: "IPAddress", api_version: "networking.k8s.io/v1", shape: &NETWORKING_V1_IPADDRESS },
    Kind { name: "IPAddress", api_version: "networking.k8s.io/v1beta1", shape: &Leaf(Any) },
    Kind { name: "Ingress", api_version: "networking.k8s.io/v1", shape: &NETWORKING_V1_INGRESS },
    Kind { name: "IngressClass", api_version: "networking.k8s.io/v1", shape: &NETWORKING_V1_INGRESS_CLASS },
    Kind { name: "Job", api_version: "batch/v1", shape: &BATCH_V1_JOB },
    Kind { name: "Lease", api_version: "coordination.k8s.io/v1", shape: &COORDINATION_V1_LEASE },
    Kind { name: "LimitRange", api_version: "v1", shape: &CORE_V1_LIMIT_RANGE },
    Kind { name: "MutatingAdmissionPolicy", api_version: "admissionregistration.k8s.io/v1", shape: &ADMISSIONREGISTRATION_V1_MUTATING_ADMISSION_POLICY },
    Kind { name: "MutatingAdmissionPolicy", api_version: "admissionregistration.k8s.io/v1alpha1", shape: &Leaf(Any) },
    Kind { name: "MutatingAdmissionPolicy", api_version: "admissionregistration.k8s.io/v1beta1", shape: &Leaf(Any) },
    Kind { name: "MutatingAdmissionPolicyBinding", api_version: "admissionregistration.k8s.io/v1", shape: &ADMISSIONREGISTRATION_V1_MUTATING_ADMISSION_POLICY_BINDING },
    Kind { name: "MutatingAdmissionPolicyBinding", api_version: "admissionregistration.k8s.io/v1alpha1", shape: &Leaf(Any) },
    Kind { name: "MutatingAdmissionPolicyBinding", api_version: "admissionregistration.k8s.io/v1beta1", shape: &Leaf(Any) },
    Kind { name: "MutatingWebhookConfiguration", api_version: "admissionregistration.k8s.io/v1", shape: &ADMISSIONREGISTRATION_V1_MUTATING_WEBHOOK_CONFIGURATION },
    Kind { name: "Namespace", api_version: "v1", shape: &CORE_V1_NAMESPACE },
    Kind { name: "NetworkPolicy", api_version: "networking.k8s.io/v1", shape: &NETWORKING_V1_NETWORK_POLICY },
    Kind { name: "Node", api_version: "v1", shape: &CORE_V1_NODE },
    Kind { name: "PersistentVolume", api_version: "v1", shape: &CORE_V1_PERSISTENT_VOLUME },
    Kind { name: "PersistentVolumeClaim", api_version: "v1", shape: &CORE_V1_PERSISTENT_VOLUME_CLAIM },
    Kind { name: "Pod", api_version: "v1", shape: &CORE_V1_POD },
    Kind { name: "PodDisruptionBudget", api_version: "policy/v1", shape: &POLICY_V1_POD_DISRUPTION_BUDGET },
    Kind { name: "PodTemplate", api_version: "v1", shape: &CORE_V1_POD_TEMPLATE },
    Kind { name: "PriorityClass", api_version: "scheduling.k8s.io/v1", shape: &SCHEDULING_V1_PRIORITY_CLASS },
    Kind { name: "PriorityLevelConfiguration", api_version: "flowcontrol.apiserver.k8s.io/v1", shape: &FLOWCONTROL_V1_PRIORITY_LEVEL_CONFIGURATION },
    Kind { name: "ReplicaSet", api_version: "apps/v1", shape: &APPS_V1_REPLICA_SET },
    Kind { name: "ReplicationController", api_version: "v1", shape: &CORE_V1_REPLICATION_CONTROLLER },
    Kind { name: "ResourceClaim", api_version: "resource.k8s.io/v1", shape: &RESOURCE_V1_RESOURCE_CLAIM },
    Kind { name: "ResourceClaim", api_version: "resource.k8s.io/v1beta1", shape: &Leaf(Any) },
    Kind { name: "ResourceClaim", api_version: "resource.k8s.io/v1beta2", shape: &Leaf(Any) },
    Kind { name: "ResourceClaimTemplate", api_version: "resource.k8s.io/v1", shape: &RESOURCE_V1_RESOURCE_CLAIM_TEMPLATE },
    Kind { name: "ResourceClaimTemplate", api_version: "resource.k8s.io/v1beta1", shape: &Leaf(Any) },
    Kind { name: "ResourceClaimTemplate", api_version: "resource.k8s.io/v1beta2", shape: &Leaf(Any) },
    Kind { name: "ResourceQuota", api_version: "v1", shape: &CORE_V1_RESOURCE_QUOTA },
    Kind { name: "ResourceSlice", api_version: "resource.k8s.io/v1", shape: &RESOURCE_V1_RESOURCE_SLICE },
    Kind { name: "ResourceSlice", api_version: "resource.k8s.io/v1beta1", shape: &Leaf(Any) },
    Kind { name: "ResourceSlice", api_version: "resource.k8s.io/v1beta2", shape: &Leaf(Any) },
    Kind { name: "Role", api_version: "rbac.authorization.k8s.io/v1", shape: &RBAC_V1_ROLE },
    Kind { name: "RoleBinding", api_version: "rbac.authorization.k8s.io/v1", shape: &RBAC_V1_ROLE_BINDING },
    Kind { name: "RuntimeClass", api_version: "node.k8s.io/v1", shape: &NODE_V1_RUNTIME_CLASS },
    Kind { name: "Secret", api_version: "v1", shape: &CORE_V1_SECRET },
    Kind { name: "Service", api_version: "v1", shape: &CORE_V1_SERVICE },
    Kind { name: "ServiceAccount", api_version: "v1", shape: &CORE_V1_SERVICE_ACCOUNT },
    Kind { name: "ServiceCIDR", api_version: "networking.k8s.io/v1", shape: &NETWORKING_V1_SERVICE_CIDR },
    Kind { name: "ServiceCIDR", api_version: "networking.k8s.io/v1beta1", shape: &Leaf(Any) },
    Kind { name: "StatefulSet", api_version: "apps/v1", shape: &APPS_V1_STATEFUL_SET },
    Kind { name: "StorageClass", api_version: "storage.k8s.io/v1", shape: &STORAGE_V1_STORAGE_CLASS },
    Kind { name: "ValidatingAdmissionPolicy", api_version: "admissionregistration.k8s.io/v1", shape: &ADMISSIONREGISTRATION_V1_VALIDATING_ADMISSION_POLICY },
    Kind { name: "ValidatingAdmissionPolicyBinding", api_version: "admissionregistration.k8s.io/v1", shape: &ADMISSIONREGISTRATION_V1_VALIDATING_ADMISSION_POLICY_BINDING },
    Kind { name: "ValidatingWebhookConfiguration", api_version: "admissionregistration.k8s.io/v1", shape: &ADMISSIONREGISTRATION_V1_VALIDATING_WEBHOOK_CONFIGURATION },
    Kind { name: "VolumeAttachment", api_version: "storage.k8s.io/v1", shape: &STORAGE_V1_VOLUME_ATTACHMENT },
    Kind { name: "VolumeAttributesClass", api_version: "storage.k8s.io/v1", shape: &STORAGE_V1_VOLUME_ATTRIBUTES_CLASS },
    Kind { name: "VolumeAttributesClass", api_version: "storage.k8s.io/v1beta1", shape: &Leaf(Any) },
];

pub static ADMISSIONREGISTRATION_V1_APPLY_CONFIGURATION: Shape = Struct(&[
    ("expression", &Leaf(Text)),
]);

pub static ADMISSIONREGISTRATION_V1_AUDIT_ANNOTATION: Shape = Struct(&[
    ("key", &Leaf(Text)),
    ("valueExpression", &Leaf(Text)),
]);

pub static ADMISSIONREGISTRATION_V1_EXPRESSION_WARNING: Shape = Struct(&[
    ("fieldRef", &Leaf(Text)),
    ("warning", &Leaf(Text)),
]);

pub static ADMISSIONREGISTRATION_V1_JSONPATCH: Shape = Struct(&[
    ("expression", &Leaf(Text)),
]);

pub static ADMISSIONREGISTRATION_V1_MATCH_CONDITION: Shape = Struct(&[
    ("expression", &Leaf(Text)),
    ("name", &Leaf(Text)),
]);

pub static ADMISSIONREGISTRATION_V1_MATCH_RESOURCES: Shape = Struct(&[
    ("excludeResourceRules", &ListOf(&ADMISSIONREGISTRATION_V1_NAMED_RULE_WITH_OPERATIONS)),
    ("matchPolicy", &Leaf(Text)),
    ("namespaceSelector", &META_V1_LABEL_SELECTOR),
    ("objectSelector", &META_V1_LABEL_SELECTOR),
    ("resourceRules", &ListOf(&ADMISSIONREGISTRATION_V1_NAMED_RULE_WITH_OPERATIONS)),
]);

pub static ADMISSIONREGISTRATION_V1_MUTATING_ADMISSION_POLICY: Shape = Struct(&[
    ("apiVersion", &Leaf(Text)),
    ("kind", &Leaf(Text)),
    ("metadata", &META_V1_OBJECT_META),
    ("spec", &ADMISSIONREGISTRATION_V1_MUTATING_ADMISSION_POLICY_SPEC),
]);

pub static ADMISSIONREGISTRATION_V1_MUTATING_ADMISSION_POLICY_BINDING: Shape = Struct(&[
    ("apiVersion", &Leaf(Text)),
    ("kind", &Leaf(Text)),
    ("metadata", &META_V1_OBJECT_META),
    ("spec", &ADMISSIONREGISTRATION_V1_MUTATING_ADMISSION_POLICY_BINDING_SPEC),
]);

pub static ADMISSIONREGISTRATION_V1_MUTATING_ADMISSION_POLICY_BINDING_SPEC: Shape = Struct(&[
    ("matchResources", &ADMISSIONREGISTRATION_V1_MATCH_RESOURCES),
    ("paramRef", &ADMISSIONREGISTRATION_V1_PARAM_REF),
    ("policyName", &Leaf(Text)),
]);

pub static ADMISSIONREGISTRATION_V1_MUTATING_ADMISSION_POLICY_SPEC: Shape = Struct(&[
    ("failurePolicy", &Leaf(Text)),
    ("matchConditions", &ListOf(&ADMISSIONREGISTRATION_V1_MATCH_CONDITION)),
    ("matchConstraints", &ADMISSIONREGISTRATION_V1_MATCH_RESOURCES),
    ("mutations", &ListOf(&ADMISSIONREGISTRATION_V1_MUTATION)),
    ("paramKind", &ADMISSIONREGISTRATION_V1_PARAM_KIND),
    ("reinvocationPolicy", &Leaf(Text)),
    ("variables", &ListOf(&ADMISSIONREGISTRATION_V1_VARIABLE)),
]);

pub static ADMISSIONREGISTRATION_V1_MUTATING_WEBHOOK: Shape = Struct(&[
    ("admissionReviewVersions", &ListOf(&Leaf(Text))),
    ("clientConfig", &ADMISSIONREGISTRATION_V1_WEBHOOK_CLIENT_CONFIG),
    ("failurePolicy", &Leaf(Text)),
    ("matchConditions", &ListOf(&ADMISSIONREGISTRATION_V1_MATCH_CONDITION)),
    ("matchPolicy", &Leaf(Text)),
    ("name", &Leaf(Text)),
    ("namespaceSelector", &META_V1_LABEL_SELECTOR),
    ("objectSelector", &META_V1_LABEL_SELECTOR),
    ("reinvocationPolicy", &Leaf(Text)),
    ("rules", &ListOf(&ADMISSIONREGISTRATION_V1_RULE_WITH_OPERATIONS)),
    ("sideEffects", &Leaf(Text)),
    ("timeoutSeconds", &Leaf(Integer)),
]);

pub static ADMISSIONREGISTRATION_V1_MUTATING_WEBHOOK_CONFIGURATION: Shape = Struct(&[
    ("apiVersion", &Leaf(Text)),
    ("kind", &Leaf(Text)),
    ("metadata", &META_V1_OBJECT_META),
    ("webhooks", &ListOf(&ADMISSIONREGISTRATION_V1_MUTATING_WEBHOOK)),
]);

pub static ADMISSIONREGISTRATION_V1_MUTATION: Shape = Struct(&[
    ("applyConfiguration", &ADMISSIONREGISTRATION_V1_APPLY_CONFIGURATION),
    ("jsonPatch", &ADMISSIONREGISTRATION_V1_JSONPATCH),
    ("patchType", &Leaf(Text)),
]);

pub static ADMISSIONREGISTRATION_V1_NAMED_RULE_WITH_OPERATIONS: Shape = Struct(&[
    ("apiGroups", &ListOf(&Leaf(Text))),
    ("apiVersions", &ListOf(&Leaf(Text))),
    ("operations", &ListOf(&Leaf(Text))),
    ("resourceNames", &ListOf(&Leaf(Text))),
    ("resources", &ListOf(&Leaf(Text))),
    ("scope", &Leaf(Text)),
]);

pub static ADMISSIONREGISTRATION_V1_PARAM_KIND: Shape = Struct(&[
    ("apiVersion", &Leaf(Text)),
    ("kind", &Leaf(Text)),
]);

pub static ADMISSIONREGISTRATION_V1_PARAM_REF: Shape = Struct(&[
    ("name", &Leaf(Text)),
    ("namespace", &Leaf(Text)),
    ("parameterNotFoundAction", &Leaf(Text)),
    ("selector", &META_V1_LABEL_SELECTOR),
]);

pub static ADMISSIONREGISTRATION_V1_RULE_WITH_OPERATIONS: Shape = Struct(&[
    ("apiGroups", &ListOf(&Leaf(Text))),
    ("apiVersions", &ListOf(&Leaf(Text))),
    ("operations", &ListOf(&Leaf(Text))),
    ("resources", &ListOf(&Leaf(Text))),
    ("scope", &Leaf(Text)),
]);

pub static ADMISSIONREGISTRATION_V1_SERVICE_REFERENCE: Shape = Struct(&[
    ("name", &Leaf(Text)),
    ("namespace", &Leaf(Text)),
    ("path", &Leaf(Text)),
    ("port", &Leaf(Integer)),
]);

pub static ADMISSIONREGISTRATION_V1_TYPE_CHECKING: Shape = Struct(&[
    ("expressionWarnings", &ListOf(&ADMISSIONREGISTRATION_V1_EXPRESSION_WARNING)),
]);

pub static ADMISSIONREGISTRATION_V1_VALIDATING_ADMISSION_POLICY: Shape = Struct(&[
    ("apiVersion", &Leaf(Text)),
    ("kind", &Leaf(Text)),
    ("metadata", &META_V1_OBJECT_META),
    ("spec", &ADMISSIONREGISTRATION_V1_VALIDATING_ADMISSION_POLICY_SPEC),
    ("status", &ADMISSIONREGISTRATION_V1_VALIDATING_ADMISSION_POLICY_STATUS),
]);

pub static ADMISSIONREGISTRATION_V1_VALIDATING_ADMISSION_POLICY_BINDING: Shape = Struct(&[
    ("apiVersion", &Leaf(Text)),
    ("kind", &Leaf(Text)),
    ("metadata", &META_V1_OBJECT_META),
    ("spec", &ADMISSIONREGISTRATION_V1_VALIDATING_ADMISSION_POLICY_BINDING_SPEC),
]);

pub static ADMISSIONREGISTRATION_V1_VALIDATING_ADMISSION_POLICY_BINDING_SPEC: Shape = Struct(&[
    ("matchResources", &ADMISSIONREGISTRATION_V1_MATCH_RESOURCES),
    ("paramRef", &ADMISSIONREGISTRATION_V1_PARAM_REF),
    ("policyName", &Leaf(Text)),
    ("validationActions", &ListOf(&Leaf(Text))),
]);

pub static ADMISSIONREGISTRATION_V1_VALIDATING_ADMISSION_POLICY_SPEC: Shape = Struct(&[
    ("auditAnnotations", &ListOf(&ADMISSIONREGISTRATION_V1_AUDIT_ANNOTATION)),
    ("failurePolicy", &Leaf(Text)),
    ("matchConditions", &ListOf(&ADMISSIONREGISTRATION_V1_MATCH_CONDITION)),
    ("matchConstraints", &ADMISSIONREGISTRATION_V1_MATCH_RESOURCES),
    ("paramKind", &ADMISSIONREGISTRATION_V1_PARAM_KIND),
    ("validations", &ListOf(&ADMISSIONREGISTRATION_V1_VALIDATION)),
    ("variables", &ListOf(&ADMISSIONREGISTRATION_V1_VARIABLE)),
]);

pub static ADMISSIONREGISTRATION_V1_VALIDATING_ADMISSION_POLICY_STATUS: Shape = Struct(&[
    ("conditions", &ListOf(&META_V1_CONDITION)),
    ("observedGeneration", &Leaf(Integer)),
    ("typeChecking", &ADMISSIONREGISTRATION_V1_TYPE_CHECKING),
]);

pub static ADMISSIONREGISTRATION_V1_VALIDATING_WEBHOOK: Shape = Struct(&[
    ("admissionReviewVersions", &ListOf(&Leaf(Text))),
    ("clientConfig", &ADMISSIONREGISTRATION_V1_WEBHOOK_CLIENT_CONFIG),
    ("failurePolicy", &Leaf(Text)),
    ("matchConditions", &ListOf(&ADMISSIONREGISTRATION_V1_MATCH_CONDITION)),
    ("matchPolicy", &Leaf(Text)),
    ("name", &Leaf(Text)),
    ("namespaceSelector", &META_V1_LABEL_SELECTOR),
    ("objectSelector", &META_V1_LABEL_SELECTOR),
    ("rules", &ListOf(&ADMISSIONREGISTRATION_V1_RULE_WITH_OPERATIONS)),
    ("sideEffects", &Leaf(Text)),
    ("timeoutSeconds", &Leaf(Integer)),
]);

pub static ADMISSIONREGISTRATION_V1_VALIDATING_WEBHOOK_CONFIGURATION: Shape = Struct(&[
    ("apiVersion", &Leaf(Text)),
    ("kind", &Leaf(Text)),
    ("metadata", &META_V1_OBJECT_META),
    ("webhooks", &ListOf(&ADMISSIONREGISTRATION_V1_VALIDATING_WEBHOOK)),
]);

pub static ADMISSIONREGISTRATION_V1_VALIDATION: Shape = Struct(&[
    ("expression", &Leaf(Text)),
    ("message", &Leaf(Text)),
    ("messageExpression", &Leaf(Text)),
    ("reason", &Leaf(Text)),
]);

pub static ADMISSIONREGISTRATION_V1_VARIABLE: Shape = Struct(&[
    ("expression", &Leaf(Text)),
    ("name", &Leaf(Text)),
]);

pub static ADMISSIONREGISTRATION_V1_WEBHOOK_CLIENT_CONFIG: Shape = Struct(&[
    ("caBundle", &Leaf(Bytes)),
    ("service", &ADMISSIONREGISTRATION_V1_SERVICE_REFERENCE),
    ("url", &Leaf(Text)),
]);

pub static APPS_V1_CONTROLLER_REVISION: Shape = Struct(&[
    ("apiVersion", &Leaf(Text)),
    ("data", &Leaf(Any)),
    ("kind", &Leaf(Text)),
    ("metadata", &META_V1_OBJECT_META),
    ("revision", &Leaf(Integer)),
]);

pub static APPS_V1_DAEMON_SET: Shape = Struct(&[
    ("apiVersion", &Leaf(Text)),
    ("kind", &Leaf(Text)),
    ("metadata", &META_V1_OBJECT_META),
    ("spec", &APPS_V1_DAEMON_SET_SPEC),
    ("status", &APPS_V1_DAEMON_SET_STATUS),
]);

pub static APPS_V1_DAEMON_SET_CONDITION: Shape = Struct(&[
    ("lastTransitionTime", &Leaf(Text)),
    ("message", &Leaf(Text)),
    ("reason", &Leaf(Text)),
    ("status", &Leaf(Text)),
    ("type", &Leaf(Text)),
]);

pub static APPS_V1_DAEMON_SET_SPEC: Shape = Struct(&[
    ("minReadySeconds", &Leaf(Integer)),
    ("revisionHistoryLimit", &Leaf(Integer)),
    ("selector", &META_V1_LABEL_SELECTOR),
    ("template", &CORE_V1_POD_TEMPLATE_SPEC),
    ("updateStrategy", &APPS_V1_DAEMON_SET_UPDATE_STRATEGY),
]);

pub static APPS_V1_DAEMON_SET_STATUS: Shape = Struct(&[
    ("collisionCount", &Leaf(Integer)),
    ("conditions", &ListOf(&APPS_V1_DAEMON_SET_CONDITION)),
    ("currentNumberScheduled", &Leaf(Integer)),
    ("desiredNumberScheduled", &Leaf(Integer)),
    ("numberAvailable", &Leaf(Integer)),
    ("numberMisscheduled", &Leaf(Integer)),
    ("numberReady", &Leaf(Integer)),
    ("numberUnavailable", &Leaf(Integer)),
    ("observedGeneration", &Leaf(Integer)),
    ("updatedNumberScheduled", &Leaf(Integer)),
]);

pub static APPS_V1_DAEMON_SET_UPDATE_STRATEGY: Shape = Struct(&[
    ("rollingUpdate", &APPS_V1_ROLLING_UPDATE_DAEMON_SET),
    ("type", &Leaf(Text)),
]);

pub static APPS_V1_DEPLOYMENT: Shape = Struct(&[
    ("apiVersion", &Leaf(Text)),
    ("kind", &Leaf(Text)),
    ("metadata", &META_V1_OBJECT_META),
    ("spec", &APPS_V1_DEPLOYMENT_SPEC),
    ("status", &APPS_V1_DEPLOYMENT_STATUS),
]);

pub static APPS_V1_DEPLOYMENT_CONDITION: Shape = Struct(&[
    ("lastTransitionTime", &Leaf(Text)),
    ("lastUpdateTime", &Leaf(Text)),
    ("message", &Leaf(Text)),
    ("reason", &Leaf(Text)),
    ("status", &Leaf(Text)),
    ("type", &Leaf(Text)),
]);

pub static APPS_V1_DEPLOYMENT_SPEC: Shape = Struct(&[
    ("minReadySeconds", &Leaf(Integer)),
    ("paused", &Leaf(Boolean)),
    ("progressDeadlineSeconds", &Leaf(Integer)),
    ("replicas", &Leaf(Integer)),
    ("revisionHistoryLimit", &Leaf(Integer)),
    ("selector", &META_V1_LABEL_SELECTOR),
    ("strategy", &APPS_V1_DEPLOYMENT_STRATEGY),
    ("template", &CORE_V1_POD_TEMPLATE_SPEC),
]);

pub static APPS_V1_DEPLOYMENT_STATUS: Shape = Struct(&[
    ("availableReplicas", &Leaf(Integer)),
    ("collisionCount", &Leaf(Integer)),
    ("conditions", &ListOf(&APPS_V1_DEPLOYMENT_CONDITION)),
    ("observedGeneration", &Leaf(Integer)),
    ("readyReplicas", &Leaf(Integer)),
    ("replicas", &Leaf(Integer)),
    ("terminatingReplicas", &Leaf(Integer)),
    ("unavailableReplicas", &Leaf(Integer)),
    ("updatedReplicas", &Leaf(Integer)),
]);

pub static APPS_V1_DEPLOYMENT_STRATEGY: Shape = Struct(&[
    ("rollingUpdate", &APPS_V1_ROLLING_UPDATE_DEPLOYMENT),
    ("type", &Leaf(Text)),
]);

pub static APPS_V1_REPLICA_SET: Shape = Struct(&[
    ("apiVersion", &Leaf(Text)),
    ("kind", &Leaf(Text)),
    ("metadata", &META_V1_OBJECT_META),
    ("spec", &APPS_V1_REPLICA_SET_SPEC),
    ("status", &APPS_V1_REPLICA_SET_STATUS),
]);

pub static APPS_V1_REPLICA_SET_CONDITION: Shape = Struct(&[
    ("lastTransitionTime", &Leaf(Text)),
    ("message", &Leaf(Text)),
    ("reason", &Leaf(Text)),
    ("status", &Leaf(Text)),
    ("type", &Leaf(Text)),
]);

pub static APPS_V1_REPLICA_SET_SPEC: Shape = Struct(&[
    ("minReadySeconds", &Leaf(Integer)),
    ("replicas", &Leaf(Integer)),
    ("selector", &META_V1_LABEL_SELECTOR),
    ("template", &CORE_V1_POD_TEMPLATE_SPEC),
]);

pub static APPS_V1_REPLICA_SET_STATUS: Shape = Struct(&[
    ("availableReplicas", &Leaf(Integer)),
    ("conditions", &ListOf(&APPS_V1_REPLICA_SET_CONDITION)),
    ("fullyLabeledReplicas", &Leaf(Integer)),
    ("observedGeneration", &Leaf(Integer)),
    ("readyReplicas", &Leaf(Integer)),
    ("replicas", &Leaf(Integer)),
    ("terminatingReplicas", &Leaf(Integer)),
]);

pub static APPS_V1_ROLLING_UPDATE_DAEMON_SET: Shape = Struct(&[
    ("maxSurge", &Leaf(IntOrString)),
    ("maxUnavailable", &Leaf(IntOrString)),
]);

pub static APPS_V1_ROLLING_UPDATE_DEPLOYMENT: Shape = Struct(&[
    ("maxSurge", &Leaf(IntOrString)),
    ("maxUnavailable", &Leaf(IntOrString)),
]);

pub static APPS_V1_ROLLING_UPDATE_STATEFUL_SET_STRATEGY: Shape = Struct(&[
    ("maxUnavailable", &Leaf(IntOrString)),
    ("partition", &Leaf(Integer)),
]);

pub static APPS_V1_STATEFUL_SET: Shape = Struct(&[
    ("apiVersion", &Leaf(Text)),
    ("kind", &Leaf(Text)),
    ("metadata", &META_V1_OBJECT_META),
    ("spec", &APPS_V1_STATEFUL_SET_SPEC),
    ("status", &APPS_V1_STATEFUL_SET_STATUS),
]);

pub static APPS_V1_STATEFUL_SET_CONDITION: Shape = Struct(&[
    ("lastTransitionTime", &Leaf(Text)),
    ("message", &Leaf(Text)),
    ("reason", &Leaf(Text)),
    ("status", &Leaf(Text)),
    ("type", &Leaf(Text)),
]);

pub static APPS_V1_STATEFUL_SET_ORDINALS: Shape = Struct(&[
    ("start", &Leaf(Integer)),
]);

pub static APPS_V1_STATEFUL_SET_PERSISTENT_VOLUME_CLAIM_RETENTION_POLICY: Shape = Struct(&[
    ("whenDeleted", &Leaf(Text)),
    ("whenScaled", &Leaf(Text)),
]);

pub static APPS_V1_STATEFUL_SET_SPEC: Shape = Struct(&[
    ("minReadySeconds", &Leaf(Integer)),
    ("ordinals", &APPS_V1_STATEFUL_SET_ORDINALS),
    ("persistentVolumeClaimRetentionPolicy", &APPS_V1_STATEFUL_SET_PERSISTENT_VOLUME_CLAIM_RETENTION_POLICY),
    ("podManagementPolicy", &Leaf(Text)),
    ("replicas", &Leaf(Integer)),
    ("revisionHistoryLimit", &Leaf(Integer)),
    ("selector", &META_V1_LABEL_SELECTOR),
    ("serviceName", &Leaf(Text)),
    ("template", &CORE_V1_POD_TEMPLATE_SPEC),
    ("updateStrategy", &APPS_V1_STATEFUL_SET_UPDATE_STRATEGY),
    ("volumeClaimTemplates", &ListOf(&CORE_V1_PERSISTENT_VOLUME_CLAIM)),
]);

pub static APPS_V1_STATEFUL_SET_STATUS: Shape = Struct(&[
    ("availableReplicas", &Leaf(Integer)),
    ("collisionCount", &Leaf(Integer)),
    ("conditions", &ListOf(&APPS_V1_STATEFUL_SET_CONDITION)),
    ("currentReplicas", &Leaf(Integer)),
    ("currentRevision", &Leaf(Text)),
    ("observedGeneration", &Leaf(Integer)),
    ("readyReplicas", &Leaf(Integer)),
    ("replicas", &Leaf(Integer)),
    ("updateRevision", &Leaf(Text)),
    ("updatedReplicas", &Leaf(Integer)),
]);

pub static APPS_V1_STATEFUL_SET_UPDATE_STRATEGY: Shape = Struct(&[
    ("rollingUpdate", &APPS_V1_ROLLING_UPDATE_STATEFUL_SET_STRATEGY),
    ("type", &Leaf(Text)),
]);

pub static AUTOSCALING_V1_CROSS_VERSION_OBJECT_REFERENCE: Shape = Struct(&[
    ("apiVersion", &Leaf(Text)),
    ("kind", &Leaf(Text)),
    ("name", &Leaf(Text)),
]);

pub static AUTOSCALING_V1_HORIZONTAL_POD_AUTOSCALER: Shape = Struct(&[
    ("apiVersion", &Leaf(Text)),
    ("kind", &Leaf(Text)),
    ("metadata", &META_V1_OBJECT_META),
    ("spec", &AUTOSCALING_V1_HORIZONTAL_POD_AUTOSCALER_SPEC),
    ("status", &AUTOSCALING_V1_HORIZONTAL_POD_AUTOSCALER_STATUS),
]);

pub static AUTOSCALING_V1_HORIZONTAL_POD_AUTOSCALER_SPEC: Shape = Struct(&[
    ("maxReplicas", &Leaf(Integer)),
    ("minReplicas", &Leaf(Integer)),
    ("scaleTargetRef", &AUTOSCALING_V1_CROSS_VERSION_OBJECT_REFERENCE),
    ("targetCPUUtilizationPercentage", &Leaf(Integer)),
]);

pub static AUTOSCALING_V1_HORIZONTAL_POD_AUTOSCALER_STATUS: Shape = Struct(&[
    ("currentCPUUtilizationPercentage", &Leaf(Integer)),
    ("currentReplicas", &Leaf(Integer)),
    ("desiredReplicas", &Leaf(Integer)),
    ("lastScaleTime", &Leaf(Text)),
    ("observedGeneration", &Leaf(Integer)),
]);

pub static AUTOSCALING_V2_CONTAINER_RESOURCE_METRIC_SOURCE: Shape = Struct(&[
    ("container", &Leaf(Text)),
    ("name", &Leaf(Text)),
    ("target", &AUTOSCALING_V2_METRIC_TARGET),
]);

pub static AUTOSCALING_V2_CONTAINER_RESOURCE_METRIC_STATUS: Shape = Struct(&[
    ("container", &Leaf(Text)),
    ("current", &AUTOSCALING_V2_METRIC_VALUE_STATUS),
    ("name", &Leaf(Text)),
]);

pub static AUTOSCALING_V2_CROSS_VERSION_OBJECT_REFERENCE: Shape = Struct(&[
    ("apiVersion", &Leaf(Text)),
    ("kind", &Leaf(Text)),
    ("name", &Leaf(Text)),
]);

pub static AUTOSCALING_V2_EXTERNAL_METRIC_SOURCE: Shape = Struct(&[
    ("metric", &AUTOSCALING_V2_METRIC_IDENTIFIER),
    ("target", &AUTOSCALING_V2_METRIC_TARGET),
]);

pub static AUTOSCALING_V2_EXTERNAL_METRIC_STATUS: Shape = Struct(&[
    ("current", &AUTOSCALING_V2_METRIC_VALUE_STATUS),
    ("metric", &AUTOSCALING_V2_METRIC_IDENTIFIER),
]);

pub static AUTOSCALING_V2_HPASCALING_POLICY: Shape = Struct(&[
    ("periodSeconds", &Leaf(Integer)),
    ("type", &Leaf(Text)),
    ("value", &Leaf(Integer)),
]);

pub static AUTOSCALING_V2_HPASCALING_RULES: Shape = Struct(&[
    ("policies", &ListOf(&AUTOSCALING_V2_HPASCALING_POLICY)),
    ("selectPolicy", &Leaf(Text)),
    ("stabilizationWindowSeconds", &Leaf(Integer)),
    ("tolerance", &Leaf(Quantity)),
]);

pub static AUTOSCALING_V2_HORIZONTAL_POD_AUTOSCALER: Shape = Struct(&[
    ("apiVersion", &Leaf(Text)),
    ("kind", &Leaf(Text)),
    ("metadata", &META_V1_OBJECT_META),
    ("spec", &AUTOSCALING_V2_HORIZONTAL_POD_AUTOSCALER_SPEC),
    ("status", &AUTOSCALING_V2_HORIZONTAL_POD_AUTOSCALER_STATUS),
]);

pub static AUTOSCALING_V2_HORIZONTAL_POD_AUTOSCALER_BEHAVIOR: Shape = Struct(&[
    ("scaleDown", &AUTOSCALING_V2_HPASCALING_RULES),
    ("scaleUp", &AUTOSCALING_V2_HPASCALING_RULES),
]);

pub static AUTOSCALING_V2_HORIZONTAL_POD_AUTOSCALER_CONDITION: Shape = Struct(&[
    ("lastTransitionTime", &Leaf(Text)),
    ("message", &Leaf(Text)),
    ("reason", &Leaf(Text)),
    ("status", &Leaf(Text)),
    ("type", &Leaf(Text)),
]);

pub static AUTOSCALING_V2_HORIZONTAL_POD_AUTOSCALER_SPEC: Shape = Struct(&[
    ("behavior", &AUTOSCALING_V2_HORIZONTAL_POD_AUTOSCALER_BEHAVIOR),
    ("maxReplicas", &Leaf(Integer)),
    ("metrics", &ListOf(&AUTOSCALING_V2_METRIC_SPEC)),
    ("minReplicas", &Leaf(Integer)),
    ("scaleTargetRef", &AUTOSCALING_V2_CROSS_VERSION_OBJECT_REFERENCE),
]);

pub static AUTOSCALING_V2_HORIZONTAL_POD_AUTOSCALER_STATUS: Shape = Struct(&[
    ("conditions", &ListOf(&AUTOSCALING_V2_HORIZONTAL_POD_AUTOSCALER_CONDITION)),
    ("currentMetrics", &ListOf(&AUTOSCALING_V2_METRIC_STATUS)),
    ("currentReplicas", &Leaf(Integer)),
    ("desiredReplicas", &Leaf(Integer)),
    ("lastScaleTime", &Leaf(Text)),
    ("observedGeneration", &Leaf(Integer)),
]);

pub static AUTOSCALING_V2_METRIC_IDENTIFIER: Shape = Struct(&[
    ("name", &Leaf(Text)),
    ("selector", &META_V1_LABEL_SELECTOR),
]);

pub static AUTOSCALING_V2_METRIC_SPEC: Shape = Struct(&[
    ("containerResource", &AUTOSCALING_V2_CONTAINER_RESOURCE_METRIC_SOURCE),
    ("external", &AUTOSCALING_V2_EXTERNAL_METRIC_SOURCE),
    ("object", &AUTOSCALING_V2_OBJECT_METRIC_SOURCE),
    ("pods", &AUTOSCALING_V2_PODS_METRIC_SOURCE),
    ("resource", &AUTOSCALING_V2_RESOURCE_METRIC_SOURCE),
    ("type", &Leaf(Text)),
]);

pub static AUTOSCALING_V2_METRIC_STATUS: Shape = Struct(&[
    ("containerResource", &AUTOSCALING_V2_CONTAINER_RESOURCE_METRIC_STATUS),
    ("external", &AUTOSCALING_V2_EXTERNAL_METRIC_STATUS),
    ("object", &AUTOSCALING_V2_OBJECT_METRIC_STATUS),
    ("pods", &AUTOSCALING_V2_PODS_METRIC_STATUS),
    ("resource", &AUTOSCALING_V2_RESOURCE_METRIC_STATUS),
    ("type", &Leaf(Text)),
]);

pub static AUTOSCALING_V2_METRIC_TARGET: Shape = Struct(&[
    ("averageUtilization", &Leaf(Integer)),
    ("averageValue", &Leaf(Quantity)),
    ("type", &Leaf(Text)),
    ("value", &Leaf(Quantity)),
]);

pub static AUTOSCALING_V2_METRIC_VALUE_STATUS: Shape = Struct(&[
    ("averageUtilization", &Leaf(Integer)),
    ("averageValue", &Leaf(Quantity)),
    ("value", &Leaf(Quantity)),
]);

pub static AUTOSCALING_V2_OBJECT_METRIC_SOURCE: Shape = Struct(&[
    ("describedObject", &AUTOSCALING_V2_CROSS_VERSION_OBJECT_REFERENCE),
    ("metric", &AUTOSCALING_V2_METRIC_IDENTIFIER),
    ("target", &AUTOSCALING_V2_METRIC_TARGET),
]);

pub static AUTOSCALING_V2_OBJECT_METRIC_STATUS: Shape = Struct(&[
    ("current", &AUTOSCALING_V2_METRIC_VALUE_STATUS),
    ("describedObject", &AUTOSCALING_V2_CROSS_VERSION_OBJECT_REFERENCE),
    ("metric", &AUTOSCALING_V2_METRIC_IDENTIFIER),
]);

pub static AUTOSCALING_V2_PODS_METRIC_SOURCE: Shape = Struct(&[
    ("metric", &AUTOSCALING_V2_METRIC_IDENTIFIER),
    ("target", &AUTOSCALING_V2_METRIC_TARGET),
]);

pub static AUTOSCALING_V2_PODS_METRIC_STATUS: Shape = Struct(&[
    ("current", &AUTOSCALING_V2_METRIC_VALUE_STATUS),
    ("metric", &AUTOSCALING_V2_METRIC_IDENTIFIER),
]);

pub static AUTOSCALING_V2_RESOURCE_METRIC_SOURCE: Shape = Struct(&[
    ("name", &Leaf(Text)),
    ("target", &AUTOSCALING_V2_METRIC_TARGET),
]);

pub static AUTOSCALING_V2_RESOURCE_METRIC_STATUS: Shape = Struct(&[
    ("current", &AUTOSCALING_V2_METRIC_VALUE_STATUS),
    ("name", &Leaf(Text)),
]);

pub static BATCH_V1_CRON_JOB: Shape = Struct(&[
    ("apiVersion", &Leaf(Text)),
    ("kind", &Leaf(Text)),
    ("metadata", &META_V1_OBJECT_META),
    ("spec", &BATCH_V1_CRON_JOB_SPEC),
    ("status", &BATCH_V1_CRON_JOB_STATUS),
]);

pub static BATCH_V1_CRON_JOB_SPEC: Shape = Struct(&[
    ("concurrencyPolicy", &Leaf(Text)),
    ("failedJobsHistoryLimit", &Leaf(Integer)),
    ("jobTemplate", &BATCH_V1_JOB_TEMPLATE_SPEC),
    ("schedule", &Leaf(Text)),
    ("startingDeadlineSeconds", &Leaf(Integer)),
    ("successfulJobsHistoryLimit", &Leaf(Integer)),
    ("suspend", &Leaf(Boolean)),
    ("timeZone", &Leaf(Text)),
]);

pub static BATCH_V1_CRON_JOB_STATUS: Shape = Struct(&[
    ("active", &ListOf(&CORE_V1_OBJECT_REFERENCE)),
    ("lastScheduleTime", &Leaf(Text)),
    ("lastSuccessfulTime", &Leaf(Text)),
]);

pub static BATCH_V1_JOB: Shape = Struct(&[
    ("apiVersion", &Leaf(Text)),
    ("kind", &Leaf(Text)),
    ("metadata", &META_V1_OBJECT_META),
    ("spec", &BATCH_V1_JOB_SPEC),
    ("status", &BATCH_V1_JOB_STATUS),
]);

pub static BATCH_V1_JOB_CONDITION: Shape = Struct(&[
    ("lastProbeTime", &Leaf(Text)),
    ("lastTransitionTime", &Leaf(Text)),
    ("message", &Leaf(Text)),
    ("reason", &Leaf(Text)),
    ("status", &Leaf(Text)),
    ("type", &Leaf(Text)),
]);

pub static BATCH_V1_JOB_SPEC: Shape = Struct(&[
    ("activeDeadlineSeconds", &Leaf(Integer)),
    ("backoffLimit", &Leaf(Integer)),
    ("backoffLimitPerIndex", &Leaf(Integer)),
    ("completionMode", &Leaf(Text)),
    ("completions", &Leaf(Integer)),
    ("managedBy", &Leaf(Text)),
    ("manualSelector", &Leaf(Boolean)),
    ("maxFailedIndexes", &Leaf(Integer)),
    ("parallelism", &Leaf(Integer)),
    ("podFailurePolicy", &BATCH_V1_POD_FAILURE_POLICY),
    ("podReplacementPolicy", &Leaf(Text)),
    ("selector", &META_V1_LABEL_SELECTOR),
    ("successPolicy", &BATCH_V1_SUCCESS_POLICY),
    ("suspend", &Leaf(Boolean)),
    ("template", &CORE_V1_POD_TEMPLATE_SPEC),
    ("ttlSecondsAfterFinished", &Leaf(Integer)),
]);

pub static BATCH_V1_JOB_STATUS: Shape = Struct(&[
    ("active", &Leaf(Integer)),
    ("completedIndexes", &Leaf(Text)),
    ("completionTime", &Leaf(Text)),
    ("conditions", &ListOf(&BATCH_V1_JOB_CONDITION)),
    ("failed", &Leaf(Integer)),
    ("failedIndexes", &Leaf(Text)),
    ("ready", &Leaf(Integer)),
    ("startTime", &Leaf(Text)),
    ("succeeded", &Leaf(Integer)),
    ("terminating", &Leaf(Integer)),
    ("uncountedTerminatedPods", &BATCH_V1_UNCOUNTED_TERMINATED_PODS),
]);

pub static BATCH_V1_JOB_TEMPLATE_SPEC: Shape = Struct(&[
    ("metadata", &META_V1_OBJECT_META),
    ("spec", &BATCH_V1_JOB_SPEC),
]);

pub static BATCH_V1_POD_FAILURE_POLICY: Shape = Struct(&[
    ("rules", &ListOf(&BATCH_V1_POD_FAILURE_POLICY_RULE)),
]);

pub static BATCH_V1_POD_FAILURE_POLICY_ON_EXIT_CODES_REQUIREMENT: Shape = Struct(&[
    ("containerName", &Leaf(Text)),
    ("operator", &Leaf(Text)),
    ("values", &ListOf(&Leaf(Integer))),
]);

pub static BATCH_V1_POD_FAILURE_POLICY_ON_POD_CONDITIONS_PATTERN: Shape = Struct(&[
    ("status", &Leaf(Text)),
    ("type", &Leaf(Text)),
]);

pub static BATCH_V1_POD_FAILURE_POLICY_RULE: Shape = Struct(&[
    ("action", &Leaf(Text)),
    ("onExitCodes", &BATCH_V1_POD_FAILURE_POLICY_ON_EXIT_CODES_REQUIREMENT),
    ("onPodConditions", &ListOf(&BATCH_V1_POD_FAILURE_POLICY_ON_POD_CONDITIONS_PATTERN)),
]);

pub static BATCH_V1_SUCCESS_POLICY: Shape = Struct(&[
    ("rules", &ListOf(&BATCH_V1_SUCCESS_POLICY_RULE)),
]);

pub static BATCH_V1_SUCCESS_POLICY_RULE: Shape = Struct(&[
    ("succeededCount", &Leaf(Integer)),
    ("succeededIndexes", &Leaf(Text)),
]);

pub static BATCH_V1_UNCOUNTED_TERMINATED_PODS: Shape = Struct(&[
    ("failed", &ListOf(&Leaf(Text))),
    ("succeeded", &ListOf(&Leaf(Text))),
]);

pub static CERTIFICATES_V1_CERTIFICATE_SIGNING_REQUEST: Shape = Struct(&[
    ("apiVersion", &Leaf(Text)),
    ("kind", &Leaf(Text)),
    ("metadata", &META_V1_OBJECT_META),
    ("spec", &CERTIFICATES_V1_CERTIFICATE_SIGNING_REQUEST_SPEC),
    ("status", &CERTIFICATES_V1_CERTIFICATE_SIGNING_REQUEST_STATUS),
]);

pub static CERTIFICATES_V1_CERTIFICATE_SIGNING_REQUEST_CONDITION: Shape = Struct(&[
    ("lastTransitionTime", &Leaf(Text)),
    ("lastUpdateTime", &Leaf(Text)),
    ("message", &Leaf(Text)),
    ("reason", &Leaf(Text)),
    ("status", &Leaf(Text)),
    ("type", &Leaf(Text)),
]);

pub static CERTIFICATES_V1_CERTIFICATE_SIGNING_REQUEST_SPEC: Shape = Struct(&[
    ("expirationSeconds", &Leaf(Integer)),
    ("extra", &MapOf(&ListOf(&Leaf(Text)))),
    ("groups", &ListOf(&Leaf(Text))),
    ("request", &Leaf(Bytes)),
    ("signerName", &Leaf(Text)),
    ("uid", &Leaf(Text)),
    ("usages", &ListOf(&Leaf(Text))),
    ("username", &Leaf(Text)),
]);

pub static CERTIFICATES_V1_CERTIFICATE_SIGNING_REQUEST_STATUS: Shape = Struct(&[
    ("certificate", &Leaf(Bytes)),
    ("conditions", &ListOf(&CERTIFICATES_V1_CERTIFICATE_SIGNING_REQUEST_CONDITION)),
]);

pub static COORDINATION_V1_LEASE: Shape = Struct(&[
    ("apiVersion", &Leaf(Text)),
    ("kind", &Leaf(Text)),
    ("metadata", &META_V1_OBJECT_META),
    ("spec", &COORDINATION_V1_LEASE_SPEC),
]);

pub static COORDINATION_V1_LEASE_SPEC: Shape = Struct(&[
    ("acquireTime", &Leaf(Text)),
    ("holderIdentity", &Leaf(Text)),
    ("leaseDurationSeconds", &Leaf(Integer)),
    ("leaseTransitions", &Leaf(Integer)),
    ("preferredHolder", &Leaf(Text)),
    ("renewTime", &Leaf(Text)),
    ("strategy", &Leaf(Text)),
]);

pub static CORE_V1_AWSELASTIC_BLOCK_STORE_VOLUME_SOURCE: Shape = Struct(&[
    ("fsType", &Leaf(Text)),
    ("partition", &Leaf(Integer)),
    ("readOnly", &Leaf(Boolean)),
    ("volumeID", &Leaf(Text)),
]);

pub static CORE_V1_AFFINITY: Shape = Struct(&[
    ("nodeAffinity", &CORE_V1_NODE_AFFINITY),
    ("podAffinity", &CORE_V1_POD_AFFINITY),
    ("podAntiAffinity", &CORE_V1_POD_ANTI_AFFINITY),
]);

pub static CORE_V1_APP_ARMOR_PROFILE: Shape = Struct(&[
    ("localhostProfile", &Leaf(Text)),
    ("type", &Leaf(Text)),
]);

pub static CORE_V1_ATTACHED_VOLUME: Shape = Struct(&[
    ("devicePath", &Leaf(Text)),
    ("name", &Leaf(Text)),
]);

pub static CORE_V1_AZURE_DISK_VOLUME_SOURCE: Shape = Struct(&[
    ("cachingMode", &Leaf(Text)),
    ("diskName", &Leaf(Text)),
    ("diskURI", &Leaf(Text)),
    ("fsType", &Leaf(Text)),
    ("kind", &Leaf(Text)),
    ("readOnly", &Leaf(Boolean)),
]);

pub static CORE_V1_AZURE_FILE_PERSISTENT_VOLUME_SOURCE: Shape = Struct(&[
    ("readOnly", &Leaf(Boolean)),
    ("secretName", &Leaf(Text)),
    ("secretNamespace", &Leaf(Text)),
    ("shareName", &Leaf(Text)),
]);

pub static CORE_V1_AZURE_FILE_VOLUME_SOURCE: Shape = Struct(&[
    ("readOnly", &Leaf(Boolean)),
    ("secretName", &Leaf(Text)),
    ("shareName", &Leaf(Text)),
]);

pub static CORE_V1_CSIPERSISTENT_VOLUME_SOURCE: Shape = Struct(&[
    ("controllerExpandSecretRef", &CORE_V1_SECRET_REFERENCE),
    ("controllerPublishSecretRef", &CORE_V1_SECRET_REFERENCE),
    ("driver", &Leaf(Text)),
    ("fsType", &Leaf(Text)),
    ("nodeExpandSecretRef", &CORE_V1_SECRET_REFERENCE),
    ("nodePublishSecretRef", &CORE_V1_SECRET_REFERENCE),
    ("nodeStageSecretRef", &CORE_V1_SECRET_REFERENCE),
    ("readOnly", &Leaf(Boolean)),
    ("volumeAttributes", &MapOf(&Leaf(Text))),
    ("volumeHandle", &Leaf(Text)),
]);

pub static CORE_V1_CSIVOLUME_SOURCE: Shape = Struct(&[
    ("driver", &Leaf(Text)),
    ("fsType", &Leaf(Text)),
    ("nodePublishSecretRef", &CORE_V1_LOCAL_OBJECT_REFERENCE),
    ("readOnly", &Leaf(Boolean)),
    ("volumeAttributes", &MapOf(&Leaf(Text))),
]);

pub static CORE_V1_CAPABILITIES: Shape = Struct(&[
    ("add", &ListOf(&Leaf(Text))),
    ("drop", &ListOf(&Leaf(Text))),
]);

pub static CORE_V1_CEPH_FSPERSISTENT_VOLUME_SOURCE: Shape = Struct(&[
    ("monitors", &ListOf(&Leaf(Text))),
    ("path", &Leaf(Text)),
    ("readOnly", &Leaf(Boolean)),
    ("secretFile", &Leaf(Text)),
    ("secretRef", &CORE_V1_SECRET_REFERENCE),
    ("user", &Leaf(Text)),
]);

pub static CORE_V1_CEPH_FSVOLUME_SOURCE: Shape = Struct(&[
    ("monitors", &ListOf(&Leaf(Text))),
    ("path", &Leaf(Text)),
    ("readOnly", &Leaf(Boolean)),
    ("secretFile", &Leaf(Text)),
    ("secretRef", &CORE_V1_LOCAL_OBJECT_REFERENCE),
    ("user", &Leaf(Text)),
]);

pub static CORE_V1_CINDER_PERSISTENT_VOLUME_SOURCE: Shape = Struct(&[
    ("fsType", &Leaf(Text)),
    ("readOnly", &Leaf(Boolean)),
    ("secretRef", &CORE_V1_SECRET_REFERENCE),
    ("volumeID", &Leaf(Text)),
]);

pub static CORE_V1_CINDER_VOLUME_SOURCE: Shape = Struct(&[
    ("fsType", &Leaf(Text)),
    ("readOnly", &Leaf(Boolean)),
    ("secretRef", &CORE_V1_LOCAL_OBJECT_REFERENCE),
    ("volumeID", &Leaf(Text)),
]);

pub static CORE_V1_CLIENT_IPCONFIG: Shape = Struct(&[
    ("timeoutSeconds", &Leaf(Integer)),
]);

pub static CORE_V1_CLUSTER_TRUST_BUNDLE_PROJECTION: Shape = Struct(&[
    ("labelSelector", &META_V1_LABEL_SELECTOR),
    ("name", &Leaf(Text)),
    ("optional", &Leaf(Boolean)),
    ("path", &Leaf(Text)),
    ("signerName", &Leaf(Text)),
]);

pub static CORE_V1_COMPONENT_CONDITION: Shape = Struct(&[
    ("error", &Leaf(Text)),
    ("message", &Leaf(Text)),
    ("status", &Leaf(Text)),
    ("type", &Leaf(Text)),
]);

pub static CORE_V1_COMPONENT_STATUS: Shape = Struct(&[
    ("apiVersion", &Leaf(Text)),
    ("conditions", &ListOf(&CORE_V1_COMPONENT_CONDITION)),
    ("kind", &Leaf(Text)),
    ("metadata", &META_V1_OBJECT_META),
]);

pub static CORE_V1_CONFIG_MAP: Shape = Struct(&[
    ("apiVersion", &Leaf(Text)),
    ("binaryData", &MapOf(&Leaf(Bytes))),
    ("data", &MapOf(&Leaf(Text))),
    ("immutable", &Leaf(Boolean)),
    ("kind", &Leaf(Text)),
    ("metadata", &META_V1_OBJECT_META),
]);

pub static CORE_V1_CONFIG_MAP_ENV_SOURCE: Shape = Struct(&[
    ("name", &Leaf(Text)),
    ("optional", &Leaf(Boolean)),
]);

pub static CORE_V1_CONFIG_MAP_KEY_SELECTOR: Shape = Struct(&[
    ("key", &Leaf(Text)),
    ("name", &Leaf(Text)),
    ("optional", &Leaf(Boolean)),
]);

pub static CORE_V1_CONFIG_MAP_NODE_CONFIG_SOURCE: Shape = Struct(&[
    ("kubeletConfigKey", &Leaf(Text)),
    ("name", &Leaf(Text)),
    ("namespace", &Leaf(Text)),
    ("resourceVersion", &Leaf(Text)),
    ("uid", &Leaf(Text)),
]);

pub static CORE_V1_CONFIG_MAP_PROJECTION: Shape = Struct(&[
    ("items", &ListOf(&CORE_V1_KEY_TO_PATH)),
    ("name", &Leaf(Text)),
    ("optional", &Leaf(Boolean)),
]);

pub static CORE_V1_CONFIG_MAP_VOLUME_SOURCE: Shape = Struct(&[
    ("defaultMode", &Leaf(Integer)),
    ("items", &ListOf(&CORE_V1_KEY_TO_PATH)),
    ("name", &Leaf(Text)),
    ("optional", &Leaf(Boolean)),
]);

pub static CORE_V1_CONTAINER: Shape = Struct(&[
    ("args", &ListOf(&Leaf(Text))),
    ("command", &ListOf(&Leaf(Text))),
    ("env", &ListOf(&CORE_V1_ENV_VAR)),
    ("envFrom", &ListOf(&CORE_V1_ENV_FROM_SOURCE)),
    ("image", &Leaf(Text)),
    ("imagePullPolicy", &Leaf(Text)),
    ("lifecycle", &CORE_V1_LIFECYCLE),
    ("livenessProbe", &CORE_V1_PROBE),
    ("name", &Leaf(Text)),
    ("ports", &ListOf(&CORE_V1_CONTAINER_PORT)),
    ("readinessProbe", &CORE_V1_PROBE),
    ("resizePolicy", &ListOf(&CORE_V1_CONTAINER_RESIZE_POLICY)),
    ("resources", &CORE_V1_RESOURCE_REQUIREMENTS),
    ("restartPolicy", &Leaf(Text)),
    ("restartPolicyRules", &ListOf(&CORE_V1_CONTAINER_RESTART_RULE)),
    ("securityContext", &CORE_V1_SECURITY_CONTEXT),
    ("startupProbe", &CORE_V1_PROBE),
    ("stdin", &Leaf(Boolean)),
    ("stdinOnce", &Leaf(Boolean)),
    ("terminationMessagePath", &Leaf(Text)),
    ("terminationMessagePolicy", &Leaf(Text)),
    ("tty", &Leaf(Boolean)),
    ("volumeDevices", &ListOf(&CORE_V1_VOLUME_DEVICE)),
    ("volumeMounts", &ListOf(&CORE_V1_VOLUME_MOUNT)),
    ("workingDir", &Leaf(Text)),
]);

pub static CORE_V1_CONTAINER_EXTENDED_RESOURCE_REQUEST: Shape = Struct(&[
    ("containerName", &Leaf(Text)),
    ("requestName", &Leaf(Text)),
    ("resourceName", &Leaf(Text)),
]);

pub static CORE_V1_CONTAINER_IMAGE: Shape = Struct(&[
    ("names", &ListOf(&Leaf(Text))),
    ("sizeBytes", &Leaf(Integer)),
]);

pub static CORE_V1_CONTAINER_PORT: Shape = Struct(&[
    ("containerPort", &Leaf(Integer)),
    ("hostIP", &Leaf(Text)),
    ("hostPort", &Leaf(Integer)),
    ("name", &Leaf(Text)),
    ("protocol", &Leaf(Text)),
]);

pub static CORE_V1_CONTAINER_RESIZE_POLICY: Shape = Struct(&[
    ("resourceName", &Leaf(Text)),
    ("restartPolicy", &Leaf(Text)),
]);

pub static CORE_V1_CONTAINER_RESTART_RULE: Shape = Struct(&[
    ("action", &Leaf(Text)),
    ("exitCodes", &CORE_V1_CONTAINER_RESTART_RULE_ON_EXIT_CODES),
]);

pub static CORE_V1_CONTAINER_RESTART_RULE_ON_EXIT_CODES: Shape = Struct(&[
    ("operator", &Leaf(Text)),
    ("values", &ListOf(&Leaf(Integer))),
]);

pub static CORE_V1_CONTAINER_STATE: Shape = Struct(&[
    ("running", &CORE_V1_CONTAINER_STATE_RUNNING),
    ("terminated", &CORE_V1_CONTAINER_STATE_TERMINATED),
    ("waiting", &CORE_V1_CONTAINER_STATE_WAITING),
]);

pub static CORE_V1_CONTAINER_STATE_RUNNING: Shape = Struct(&[
    ("startedAt", &Leaf(Text)),
]);

pub static CORE_V1_CONTAINER_STATE_TERMINATED: Shape = Struct(&[
    ("containerID", &Leaf(Text)),
    ("exitCode", &Leaf(Integer)),
    ("finishedAt", &Leaf(Text)),
    ("message", &Leaf(Text)),
    ("reason", &Leaf(Text)),
    ("signal", &Leaf(Integer)),
    ("startedAt", &Leaf(Text)),
]);

pub static CORE_V1_CONTAINER_STATE_WAITING: Shape = Struct(&[
    ("message", &Leaf(Text)),
    ("reason", &Leaf(Text)),
]);

pub static CORE_V1_CONTAINER_STATUS: Shape = Struct(&[
    ("allocatedResources", &MapOf(&Leaf(Quantity))),
    ("allocatedResourcesStatus", &ListOf(&CORE_V1_RESOURCE_STATUS)),
    ("containerID", &Leaf(Text)),
    ("image", &Leaf(Text)),
    ("imageID", &Leaf(Text)),
    ("lastState", &CORE_V1_CONTAINER_STATE),
    ("name", &Leaf(Text)),
    ("ready", &Leaf(Boolean)),
    ("resources", &CORE_V1_RESOURCE_REQUIREMENTS),
    ("restartCount", &Leaf(Integer)),
    ("started", &Leaf(Boolean)),
    ("state", &CORE_V1_CONTAINER_STATE),
    ("stopSignal", &Leaf(Text)),
    ("user", &CORE_V1_CONTAINER_USER),
    ("volumeMounts", &ListOf(&CORE_V1_VOLUME_MOUNT_STATUS)),
]);

pub static CORE_V1_CONTAINER_USER: Shape = Struct(&[
    ("linux", &CORE_V1_LINUX_CONTAINER_USER),
]);

pub static CORE_V1_DAEMON_ENDPOINT: Shape = Struct(&[
    ("Port", &Leaf(Integer)),
]);

pub static CORE_V1_DOWNWARD_APIPROJECTION: Shape = Struct(&[
    ("items", &ListOf(&CORE_V1_DOWNWARD_APIVOLUME_FILE)),
]);

pub static CORE_V1_DOWNWARD_APIVOLUME_FILE: Shape = Struct(&[
    ("fieldRef", &CORE_V1_OBJECT_FIELD_SELECTOR),
    ("mode", &Leaf(Integer)),
    ("path", &Leaf(Text)),
    ("resourceFieldRef", &CORE_V1_RESOURCE_FIELD_SELECTOR),
]);

pub static CORE_V1_DOWNWARD_APIVOLUME_SOURCE: Shape = Struct(&[
    ("defaultMode", &Leaf(Integer)),
    ("items", &ListOf(&CORE_V1_DOWNWARD_APIVOLUME_FILE)),
]);

pub static CORE_V1_EMPTY_DIR_VOLUME_SOURCE: Shape = Struct(&[
    ("medium", &Leaf(Text)),
    ("sizeLimit", &Leaf(Quantity)),
]);

pub static CORE_V1_ENDPOINT_ADDRESS: Shape = Struct(&[
    ("hostname", &Leaf(Text)),
    ("ip", &Leaf(Text)),
    ("nodeName", &Leaf(Text)),
    ("targetRef", &CORE_V1_OBJECT_REFERENCE),
]);

pub static CORE_V1_ENDPOINT_PORT: Shape = Struct(&[
    ("appProtocol", &Leaf(Text)),
    ("name", &Leaf(Text)),
    ("port", &Leaf(Integer)),
    ("protocol", &Leaf(Text)),
]);

pub static CORE_V1_ENDPOINT_SUBSET: Shape = Struct(&[
    ("addresses", &ListOf(&CORE_V1_ENDPOINT_ADDRESS)),
    ("notReadyAddresses", &ListOf(&CORE_V1_ENDPOINT_ADDRESS)),
    ("ports", &ListOf(&CORE_V1_ENDPOINT_PORT)),
]);

pub static CORE_V1_ENDPOINTS: Shape = Struct(&[
    ("apiVersion", &Leaf(Text)),
    ("kind", &Leaf(Text)),
    ("metadata", &META_V1_OBJECT_META),
    ("subsets", &ListOf(&CORE_V1_ENDPOINT_SUBSET)),
]);

pub static CORE_V1_ENV_FROM_SOURCE: Shape = Struct(&[
    ("configMapRef", &CORE_V1_CONFIG_MAP_ENV_SOURCE),
    ("prefix", &Leaf(Text)),
    ("secretRef", &CORE_V1_SECRET_ENV_SOURCE),
]);

pub static CORE_V1_ENV_VAR: Shape = Struct(&[
    ("name", &Leaf(Text)),
    ("value", &Leaf(Text)),
    ("valueFrom", &CORE_V1_ENV_VAR_SOURCE),
]);

pub static CORE_V1_ENV_VAR_SOURCE: Shape = Struct(&[
    ("configMapKeyRef", &CORE_V1_CONFIG_MAP_KEY_SELECTOR),
    ("fieldRef", &CORE_V1_OBJECT_FIELD_SELECTOR),
    ("fileKeyRef", &CORE_V1_FILE_KEY_SELECTOR),
    ("resourceFieldRef", &CORE_V1_RESOURCE_FIELD_SELECTOR),
    ("secretKeyRef", &CORE_V1_SECRET_KEY_SELECTOR),
]);

pub static CORE_V1_EPHEMERAL_CONTAINER: Shape = Struct(&[
    ("args", &ListOf(&Leaf(Text))),
    ("command", &ListOf(&Leaf(Text))),
    ("env", &ListOf(&CORE_V1_ENV_VAR)),
    ("envFrom", &ListOf(&CORE_V1_ENV_FROM_SOURCE)),
    ("image", &Leaf(Text)),
    ("imagePullPolicy", &Leaf(Text)),
    ("lifecycle", &CORE_V1_LIFECYCLE),
    ("livenessProbe", &CORE_V1_PROBE),
    ("name", &Leaf(Text)),
    ("ports", &ListOf(&CORE_V1_CONTAINER_PORT)),
    ("readinessProbe", &CORE_V1_PROBE),
    ("resizePolicy", &ListOf(&CORE_V1_CONTAINER_RESIZE_POLICY)),
    ("resources", &CORE_V1_RESOURCE_REQUIREMENTS),
    ("restartPolicy", &Leaf(Text)),
    ("restartPolicyRules", &ListOf(&CORE_V1_CONTAINER_RESTART_RULE)),
    ("securityContext", &CORE_V1_SECURITY_CONTEXT),
    ("startupProbe", &CORE_V1_PROBE),
    ("stdin", &Leaf(Boolean)),
    ("stdinOnce", &Leaf(Boolean)),
    ("targetContainerName", &Leaf(Text)),
    ("terminationMessagePath", &Leaf(Text)),
    ("terminationMessagePolicy", &Leaf(Text)),
    ("tty", &Leaf(Boolean)),
    ("volumeDevices", &ListOf(&CORE_V1_VOLUME_DEVICE)),
    ("volumeMounts", &ListOf(&CORE_V1_VOLUME_MOUNT)),
    ("workingDir", &Leaf(Text)),
]);

pub static CORE_V1_EPHEMERAL_VOLUME_SOURCE: Shape = Struct(&[
    ("volumeClaimTemplate", &CORE_V1_PERSISTENT_VOLUME_CLAIM_TEMPLATE),
]);

pub static CORE_V1_EVENT: Shape = Struct(&[
    ("action", &Leaf(Text)),
    ("apiVersion", &Leaf(Text)),
    ("count", &Leaf(Integer)),
    ("eventTime", &Leaf(Text)),
    ("firstTimestamp", &Leaf(Text)),
    ("involvedObject", &CORE_V1_OBJECT_REFERENCE),
    ("kind", &Leaf(Text)),
    ("lastTimestamp", &Leaf(Text)),
    ("message", &Leaf(Text)),
    ("metadata", &META_V1_OBJECT_META),
    ("reason", &Leaf(Text)),
    ("related", &CORE_V1_OBJECT_REFERENCE),
    ("reportingComponent", &Leaf(Text)),
    ("reportingInstance", &Leaf(Text)),
    ("series", &CORE_V1_EVENT_SERIES),
    ("source", &CORE_V1_EVENT_SOURCE),
    ("type", &Leaf(Text)),
]);

pub static CORE_V1_EVENT_SERIES: Shape = Struct(&[
    ("count", &Leaf(Integer)),
    ("lastObservedTime", &Leaf(Text)),
]);

pub static CORE_V1_EVENT_SOURCE: Shape = Struct(&[
    ("component", &Leaf(Text)),
    ("host", &Leaf(Text)),
]);

pub static CORE_V1_EXEC_ACTION: Shape = Struct(&[
    ("command", &ListOf(&Leaf(Text))),
]);

pub static CORE_V1_FCVOLUME_SOURCE: Shape = Struct(&[
    ("fsType", &Leaf(Text)),
    ("lun", &Leaf(Integer)),
    ("readOnly", &Leaf(Boolean)),
    ("targetWWNs", &ListOf(&Leaf(Text))),
    ("wwids", &ListOf(&Leaf(Text))),
]);

pub static CORE_V1_FILE_KEY_SELECTOR: Shape = Struct(&[
    ("key", &Leaf(Text)),
    ("optional", &Leaf(Boolean)),
    ("path", &Leaf(Text)),
    ("volumeName", &Leaf(Text)),
]);

pub static CORE_V1_FLEX_PERSISTENT_VOLUME_SOURCE: Shape = Struct(&[
    ("driver", &Leaf(Text)),
    ("fsType", &Leaf(Text)),
    ("options", &MapOf(&Leaf(Text))),
    ("readOnly", &Leaf(Boolean)),
    ("secretRef", &CORE_V1_SECRET_REFERENCE),
]);

pub static CORE_V1_FLEX_VOLUME_SOURCE: Shape = Struct(&[
    ("driver", &Leaf(Text)),
    ("fsType", &Leaf(Text)),
    ("options", &MapOf(&Leaf(Text))),
    ("readOnly", &Leaf(Boolean)),
    ("secretRef", &CORE_V1_LOCAL_OBJECT_REFERENCE),
]);

pub static CORE_V1_FLOCKER_VOLUME_SOURCE: Shape = Struct(&[
    ("datasetName", &Leaf(Text)),
    ("datasetUUID", &Leaf(Text)),
]);

pub static CORE_V1_GCEPERSISTENT_DISK_VOLUME_SOURCE: Shape = Struct(&[
    ("fsType", &Leaf(Text)),
    ("partition", &Leaf(Integer)),
    ("pdName", &Leaf(Text)),
    ("readOnly", &Leaf(Boolean)),
]);

pub static CORE_V1_GRPCACTION: Shape = Struct(&[
    ("port", &Leaf(Integer)),
    ("service", &Leaf(Text)),
]);

pub static CORE_V1_GIT_REPO_VOLUME_SOURCE: Shape = Struct(&[
    ("directory", &Leaf(Text)),
    ("repository", &Leaf(Text)),
    ("revision", &Leaf(Text)),
]);

pub static CORE_V1_GLUSTERFS_PERSISTENT_VOLUME_SOURCE: Shape = Struct(&[
    ("endpoints", &Leaf(Text)),
    ("endpointsNamespace", &Leaf(Text)),
    ("path", &Leaf(Text)),
    ("readOnly", &Leaf(Boolean)),
]);

pub static CORE_V1_GLUSTERFS_VOLUME_SOURCE: Shape = Struct(&[
    ("endpoints", &Leaf(Text)),
    ("path", &Leaf(Text)),
    ("readOnly", &Leaf(Boolean)),
]);

pub static CORE_V1_HTTPGET_ACTION: Shape = Struct(&[
    ("host", &Leaf(Text)),
    ("httpHeaders", &ListOf(&CORE_V1_HTTPHEADER)),
    ("path", &Leaf(Text)),
    ("port", &Leaf(IntOrString)),
    ("scheme", &Leaf(Text)),
]);

pub static CORE_V1_HTTPHEADER: Shape = Struct(&[
    ("name", &Leaf(Text)),
    ("value", &Leaf(Text)),
]);

pub static CORE_V1_HOST_ALIAS: Shape = Struct(&[
    ("hostnames", &ListOf(&Leaf(Text))),
    ("ip", &Leaf(Text)),
]);

pub static CORE_V1_HOST_IP: Shape = Struct(&[
    ("ip", &Leaf(Text)),
]);

pub static CORE_V1_HOST_PATH_VOLUME_SOURCE: Shape = Struct(&[
    ("path", &Leaf(Text)),
    ("type", &Leaf(Text)),
]);

pub static CORE_V1_ISCSIPERSISTENT_VOLUME_SOURCE: Shape = Struct(&[
    ("chapAuthDiscovery", &Leaf(Boolean)),
    ("chapAuthSession", &Leaf(Boolean)),
    ("fsType", &Leaf(Text)),
    ("initiatorName", &Leaf(Text)),
    ("iqn", &Leaf(Text)),
    ("iscsiInterface", &Leaf(Text)),
    ("lun", &Leaf(Integer)),
    ("portals", &ListOf(&Leaf(Text))),
    ("readOnly", &Leaf(Boolean)),
    ("secretRef", &CORE_V1_SECRET_REFERENCE),
    ("targetPortal", &Leaf(Text)),
]);

pub static CORE_V1_ISCSIVOLUME_SOURCE: Shape = Struct(&[
    ("chapAuthDiscovery", &Leaf(Boolean)),
    ("chapAuthSession", &Leaf(Boolean)),
    ("fsType", &Leaf(Text)),
    ("initiatorName", &Leaf(Text)),
    ("iqn", &Leaf(Text)),
    ("iscsiInterface", &Leaf(Text)),
    ("lun", &Leaf(Integer)),
    ("portals", &ListOf(&Leaf(Text))),
    ("readOnly", &Leaf(Boolean)),
    ("secretRef", &CORE_V1_LOCAL_OBJECT_REFERENCE),
    ("targetPortal", &Leaf(Text)),
]);

pub static CORE_V1_IMAGE_VOLUME_SOURCE: Shape = Struct(&[
    ("pullPolicy", &Leaf(Text)),
    ("reference", &Leaf(Text)),
]);

pub static CORE_V1_IMAGE_VOLUME_STATUS: Shape = Struct(&[
    ("imageRef", &Leaf(Text)),
]);

pub static CORE_V1_KEY_TO_PATH: Shape = Struct(&[
    ("key", &Leaf(Text)),
    ("mode", &Leaf(Integer)),
    ("path", &Leaf(Text)),
]);

pub static CORE_V1_LIFECYCLE: Shape = Struct(&[
    ("postStart", &CORE_V1_LIFECYCLE_HANDLER),
    ("preStop", &CORE_V1_LIFECYCLE_HANDLER),
    ("stopSignal", &Leaf(Text)),
]);

pub static CORE_V1_LIFECYCLE_HANDLER: Shape = Struct(&[
    ("exec", &CORE_V1_EXEC_ACTION),
    ("httpGet", &CORE_V1_HTTPGET_ACTION),
    ("sleep", &CORE_V1_SLEEP_ACTION),
    ("tcpSocket", &CORE_V1_TCPSOCKET_ACTION),
]);

pub static CORE_V1_LIMIT_RANGE: Shape = Struct(&[
    ("apiVersion", &Leaf(Text)),
    ("kind", &Leaf(Text)),
    ("metadata", &META_V1_OBJECT_META),
    ("spec", &CORE_V1_LIMIT_RANGE_SPEC),
]);

pub static CORE_V1_LIMIT_RANGE_ITEM: Shape = Struct(&[
    ("default", &MapOf(&Leaf(Quantity))),
    ("defaultRequest", &MapOf(&Leaf(Quantity))),
    ("max", &MapOf(&Leaf(Quantity))),
    ("maxLimitRequestRatio", &MapOf(&Leaf(Quantity))),
    ("min", &MapOf(&Leaf(Quantity))),
    ("type", &Leaf(Text)),
]);

pub static CORE_V1_LIMIT_RANGE_SPEC: Shape = Struct(&[
    ("limits", &ListOf(&CORE_V1_LIMIT_RANGE_ITEM)),
]);

pub static CORE_V1_LINUX_CONTAINER_USER: Shape = Struct(&[
    ("gid", &Leaf(Integer)),
    ("supplementalGroups", &ListOf(&Leaf(Integer))),
    ("uid", &Leaf(Integer)),
]);

pub static CORE_V1_LOAD_BALANCER_INGRESS: Shape = Struct(&[
    ("hostname", &Leaf(Text)),
    ("ip", &Leaf(Text)),
    ("ipMode", &Leaf(Text)),
    ("ports", &ListOf(&CORE_V1_PORT_STATUS)),
]);

pub static CORE_V1_LOAD_BALANCER_STATUS: Shape = Struct(&[
    ("ingress", &ListOf(&CORE_V1_LOAD_BALANCER_INGRESS)),
]);

pub static CORE_V1_LOCAL_OBJECT_REFERENCE: Shape = Struct(&[
    ("name", &Leaf(Text)),
]);

pub static CORE_V1_LOCAL_VOLUME_SOURCE: Shape = Struct(&[
    ("fsType", &Leaf(Text)),
    ("path", &Leaf(Text)),
]);

pub static CORE_V1_MODIFY_VOLUME_STATUS: Shape = Struct(&[
    ("status", &Leaf(Text)),
    ("targetVolumeAttributesClassName", &Leaf(Text)),
]);

pub static CORE_V1_NFSVOLUME_SOURCE: Shape = Struct(&[
    ("path", &Leaf(Text)),
    ("readOnly", &Leaf(Boolean)),
    ("server", &Leaf(Text)),
]);

pub static CORE_V1_NAMESPACE: Shape = Struct(&[
    ("apiVersion", &Leaf(Text)),
    ("kind", &Leaf(Text)),
    ("metadata", &META_V1_OBJECT_META),
    ("spec", &CORE_V1_NAMESPACE_SPEC),
    ("status", &CORE_V1_NAMESPACE_STATUS),
]);

pub static CORE_V1_NAMESPACE_CONDITION: Shape = Struct(&[
    ("lastTransitionTime", &Leaf(Text)),
    ("message", &Leaf(Text)),
    ("reason", &Leaf(Text)),
    ("status", &Leaf(Text)),
    ("type", &Leaf(Text)),
]);

pub static CORE_V1_NAMESPACE_SPEC: Shape = Struct(&[
    ("finalizers", &ListOf(&Leaf(Text))),
]);

pub static CORE_V1_NAMESPACE_STATUS: Shape = Struct(&[
    ("conditions", &ListOf(&CORE_V1_NAMESPACE_CONDITION)),
    ("phase", &Leaf(Text)),
]);

pub static CORE_V1_NODE: Shape = Struct(&[
    ("apiVersion", &Leaf(Text)),
    ("kind", &Leaf(Text)),
    ("metadata", &META_V1_OBJECT_META),
    ("spec", &CORE_V1_NODE_SPEC),
    ("status", &CORE_V1_NODE_STATUS),
]);

pub static CORE_V1_NODE_ADDRESS: Shape = Struct(&[
    ("address", &Leaf(Text)),
    ("type", &Leaf(Text)),
]);

pub static CORE_V1_NODE_AFFINITY: Shape = Struct(&[
    ("preferredDuringSchedulingIgnoredDuringExecution", &ListOf(&CORE_V1_PREFERRED_SCHEDULING_TERM)),
    ("requiredDuringSchedulingIgnoredDuringExecution", &CORE_V1_NODE_SELECTOR),
]);

pub static CORE_V1_NODE_ALLOCATABLE_RESOURCE_CLAIM_STATUS: Shape = Struct(&[
    ("containers", &ListOf(&Leaf(Text))),
    ("resourceClaimName", &Leaf(Text)),
    ("resources", &MapOf(&Leaf(Quantity))),
]);

pub static CORE_V1_NODE_CONDITION: Shape = Struct(&[
    ("lastHeartbeatTime", &Leaf(Text)),
    ("lastTransitionTime", &Leaf(Text)),
    ("message", &Leaf(Text)),
    ("reason", &Leaf(Text)),
    ("status", &Leaf(Text)),
    ("type", &Leaf(Text)),
]);

pub static CORE_V1_NODE_CONFIG_SOURCE: Shape = Struct(&[
    ("configMap", &CORE_V1_CONFIG_MAP_NODE_CONFIG_SOURCE),
]);

pub static CORE_V1_NODE_CONFIG_STATUS: Shape = Struct(&[
    ("active", &CORE_V1_NODE_CONFIG_SOURCE),
    ("assigned", &CORE_V1_NODE_CONFIG_SOURCE),
    ("error", &Leaf(Text)),
    ("lastKnownGood", &CORE_V1_NODE_CONFIG_SOURCE),
]);

pub static CORE_V1_NODE_DAEMON_ENDPOINTS: Shape = Struct(&[
    ("kubeletEndpoint", &CORE_V1_DAEMON_ENDPOINT),
]);

pub static CORE_V1_NODE_FEATURES: Shape = Struct(&[
    ("supplementalGroupsPolicy", &Leaf(Boolean)),
]);

pub static CORE_V1_NODE_RUNTIME_HANDLER: Shape = Struct(&[
    ("features", &CORE_V1_NODE_RUNTIME_HANDLER_FEATURES),
    ("name", &Leaf(Text)),
]);

pub static CORE_V1_NODE_RUNTIME_HANDLER_FEATURES: Shape = Struct(&[
    ("recursiveReadOnlyMounts", &Leaf(Boolean)),
    ("userNamespaces", &Leaf(Boolean)),
]);

pub static CORE_V1_NODE_SELECTOR: Shape = Struct(&[
    ("nodeSelectorTerms", &ListOf(&CORE_V1_NODE_SELECTOR_TERM)),
]);

pub static CORE_V1_NODE_SELECTOR_REQUIREMENT: Shape = Struct(&[
    ("key", &Leaf(Text)),
    ("operator", &Leaf(Text)),
    ("values", &ListOf(&Leaf(Text))),
]);

pub static CORE_V1_NODE_SELECTOR_TERM: Shape = Struct(&[
    ("matchExpressions", &ListOf(&CORE_V1_NODE_SELECTOR_REQUIREMENT)),
    ("matchFields", &ListOf(&CORE_V1_NODE_SELECTOR_REQUIREMENT)),
]);

pub static CORE_V1_NODE_SPEC: Shape = Struct(&[
    ("configSource", &CORE_V1_NODE_CONFIG_SOURCE),
    ("externalID", &Leaf(Text)),
    ("podCIDR", &Leaf(Text)),
    ("podCIDRs", &ListOf(&Leaf(Text))),
    ("providerID", &Leaf(Text)),
    ("taints", &ListOf(&CORE_V1_TAINT)),
    ("unschedulable", &Leaf(Boolean)),
]);

pub static CORE_V1_NODE_STATUS: Shape = Struct(&[
    ("addresses", &ListOf(&CORE_V1_NODE_ADDRESS)),
    ("allocatable", &MapOf(&Leaf(Quantity))),
    ("capacity", &MapOf(&Leaf(Quantity))),
    ("conditions", &ListOf(&CORE_V1_NODE_CONDITION)),
    ("config", &CORE_V1_NODE_CONFIG_STATUS),
    ("daemonEndpoints", &CORE_V1_NODE_DAEMON_ENDPOINTS),
    ("declaredFeatures", &ListOf(&Leaf(Text))),
    ("features", &CORE_V1_NODE_FEATURES),
    ("images", &ListOf(&CORE_V1_CONTAINER_IMAGE)),
    ("nodeInfo", &CORE_V1_NODE_SYSTEM_INFO),
    ("phase", &Leaf(Text)),
    ("runtimeHandlers", &ListOf(&CORE_V1_NODE_RUNTIME_HANDLER)),
    ("volumesAttached", &ListOf(&CORE_V1_ATTACHED_VOLUME)),
    ("volumesInUse", &ListOf(&Leaf(Text))),
]);

pub static CORE_V1_NODE_SWAP_STATUS: Shape = Struct(&[
    ("capacity", &Leaf(Integer)),
]);

pub static CORE_V1_NODE_SYSTEM_INFO: Shape = Struct(&[
    ("architecture", &Leaf(Text)),
    ("bootID", &Leaf(Text)),
    ("containerRuntimeVersion", &Leaf(Text)),
    ("kernelVersion", &Leaf(Text)),
    ("kubeProxyVersion", &Leaf(Text)),
    ("kubeletVersion", &Leaf(Text)),
    ("machineID", &Leaf(Text)),
    ("operatingSystem", &Leaf(Text)),
    ("osImage", &Leaf(Text)),
    ("swap", &CORE_V1_NODE_SWAP_STATUS),
    ("systemUUID", &Leaf(Text)),
]);

pub static CORE_V1_OBJECT_FIELD_SELECTOR: Shape = Struct(&[
    ("apiVersion", &Leaf(Text)),
    ("fieldPath", &Leaf(Text)),
]);

pub static CORE_V1_OBJECT_REFERENCE: Shape = Struct(&[
    ("apiVersion", &Leaf(Text)),
    ("fieldPath", &Leaf(Text)),
    ("kind", &Leaf(Text)),
    ("name", &Leaf(Text)),
    ("namespace", &Leaf(Text)),
    ("resourceVersion", &Leaf(Text)),
    ("uid", &Leaf(Text)),
]);

pub static CORE_V1_PERSISTENT_VOLUME: Shape = Struct(&[
    ("apiVersion", &Leaf(Text)),
    ("kind", &Leaf(Text)),
    ("metadata", &META_V1_OBJECT_META),
    ("spec", &CORE_V1_PERSISTENT_VOLUME_SPEC),
    ("status", &CORE_V1_PERSISTENT_VOLUME_STATUS),
]);

pub static CORE_V1_PERSISTENT_VOLUME_CLAIM: Shape = Struct(&[
    ("apiVersion", &Leaf(Text)),
    ("kind", &Leaf(Text)),
    ("metadata", &META_V1_OBJECT_META),
    ("spec", &CORE_V1_PERSISTENT_VOLUME_CLAIM_SPEC),
    ("status", &CORE_V1_PERSISTENT_VOLUME_CLAIM_STATUS),
]);

pub static CORE_V1_PERSISTENT_VOLUME_CLAIM_CONDITION: Shape = Struct(&[
    ("lastProbeTime", &Leaf(Text)),
    ("lastTransitionTime", &Leaf(Text)),
    ("message", &Leaf(Text)),
    ("reason", &Leaf(Text)),
    ("status", &Leaf(Text)),
    ("type", &Leaf(Text)),
]);

pub static CORE_V1_PERSISTENT_VOLUME_CLAIM_SPEC: Shape = Struct(&[
    ("accessModes", &ListOf(&Leaf(Text))),
    ("dataSource", &CORE_V1_TYPED_LOCAL_OBJECT_REFERENCE),
    ("dataSourceRef", &CORE_V1_TYPED_OBJECT_REFERENCE),
    ("resources", &CORE_V1_VOLUME_RESOURCE_REQUIREMENTS),
    ("selector", &META_V1_LABEL_SELECTOR),
    ("storageClassName", &Leaf(Text)),
    ("volumeAttributesClassName", &Leaf(Text)),
    ("volumeMode", &Leaf(Text)),
    ("volumeName", &Leaf(Text)),
]);

pub static CORE_V1_PERSISTENT_VOLUME_CLAIM_STATUS: Shape = Struct(&[
    ("accessModes", &ListOf(&Leaf(Text))),
    ("allocatedResourceStatuses", &MapOf(&Leaf(Text))),
    ("allocatedResources", &MapOf(&Leaf(Quantity))),
    ("capacity", &MapOf(&Leaf(Quantity))),
    ("conditions", &ListOf(&CORE_V1_PERSISTENT_VOLUME_CLAIM_CONDITION)),
    ("currentVolumeAttributesClassName", &Leaf(Text)),
    ("modifyVolumeStatus", &CORE_V1_MODIFY_VOLUME_STATUS),
    ("phase", &Leaf(Text)),
]);

pub static CORE_V1_PERSISTENT_VOLUME_CLAIM_TEMPLATE: Shape = Struct(&[
    ("metadata", &META_V1_OBJECT_META),
    ("spec", &CORE_V1_PERSISTENT_VOLUME_CLAIM_SPEC),
]);

pub static CORE_V1_PERSISTENT_VOLUME_CLAIM_VOLUME_SOURCE: Shape = Struct(&[
    ("claimName", &Leaf(Text)),
    ("readOnly", &Leaf(Boolean)),
]);

pub static CORE_V1_PERSISTENT_VOLUME_SPEC: Shape = Struct(&[
    ("accessModes", &ListOf(&Leaf(Text))),
    ("awsElasticBlockStore", &CORE_V1_AWSELASTIC_BLOCK_STORE_VOLUME_SOURCE),
    ("azureDisk", &CORE_V1_AZURE_DISK_VOLUME_SOURCE),
    ("azureFile", &CORE_V1_AZURE_FILE_PERSISTENT_VOLUME_SOURCE),
    ("capacity", &MapOf(&Leaf(Quantity))),
    ("cephfs", &CORE_V1_CEPH_FSPERSISTENT_VOLUME_SOURCE),
    ("cinder", &CORE_V1_CINDER_PERSISTENT_VOLUME_SOURCE),
    ("claimRef", &CORE_V1_OBJECT_REFERENCE),
    ("csi", &CORE_V1_CSIPERSISTENT_VOLUME_SOURCE),
    ("fc", &CORE_V1_FCVOLUME_SOURCE),
    ("flexVolume", &CORE_V1_FLEX_PERSISTENT_VOLUME_SOURCE),
    ("flocker", &CORE_V1_FLOCKER_VOLUME_SOURCE),
    ("gcePersistentDisk", &CORE_V1_GCEPERSISTENT_DISK_VOLUME_SOURCE),
    ("glusterfs", &CORE_V1_GLUSTERFS_PERSISTENT_VOLUME_SOURCE),
    ("hostPath", &CORE_V1_HOST_PATH_VOLUME_SOURCE),
    ("iscsi", &CORE_V1_ISCSIPERSISTENT_VOLUME_SOURCE),
    ("local", &CORE_V1_LOCAL_VOLUME_SOURCE),
    ("mountOptions", &ListOf(&Leaf(Text))),
    ("nfs", &CORE_V1_NFSVOLUME_SOURCE),
    ("nodeAffinity", &CORE_V1_VOLUME_NODE_AFFINITY),
    ("persistentVolumeReclaimPolicy", &Leaf(Text)),
    ("photonPersistentDisk", &CORE_V1_PHOTON_PERSISTENT_DISK_VOLUME_SOURCE),
    ("portworxVolume", &CORE_V1_PORTWORX_VOLUME_SOURCE),
    ("quobyte", &CORE_V1_QUOBYTE_VOLUME_SOURCE),
    ("rbd", &CORE_V1_RBDPERSISTENT_VOLUME_SOURCE),
    ("scaleIO", &CORE_V1_SCALE_IOPERSISTENT_VOLUME_SOURCE),
    ("storageClassName", &Leaf(Text)),
    ("storageos", &CORE_V1_STORAGE_OSPERSISTENT_VOLUME_SOURCE),
    ("volumeAttributesClassName", &Leaf(Text)),
    ("volumeMode", &Leaf(Text)),
    ("vsphereVolume", &CORE_V1_VSPHERE_VIRTUAL_DISK_VOLUME_SOURCE),
]);

pub static CORE_V1_PERSISTENT_VOLUME_STATUS: Shape = Struct(&[
    ("lastPhaseTransitionTime", &Leaf(Text)),
    ("message", &Leaf(Text)),
    ("phase", &Leaf(Text)),
    ("reason", &Leaf(Text)),
]);

pub static CORE_V1_PHOTON_PERSISTENT_DISK_VOLUME_SOURCE: Shape = Struct(&[
    ("fsType", &Leaf(Text)),
    ("pdID", &Leaf(Text)),
]);

pub static CORE_V1_POD: Shape = Struct(&[
    ("apiVersion", &Leaf(Text)),
    ("kind", &Leaf(Text)),
    ("metadata", &META_V1_OBJECT_META),
    ("spec", &CORE_V1_POD_SPEC),
    ("status", &CORE_V1_POD_STATUS),
]);

pub static CORE_V1_POD_AFFINITY: Shape = Struct(&[
    ("preferredDuringSchedulingIgnoredDuringExecution", &ListOf(&CORE_V1_WEIGHTED_POD_AFFINITY_TERM)),
    ("requiredDuringSchedulingIgnoredDuringExecution", &ListOf(&CORE_V1_POD_AFFINITY_TERM)),
]);

pub static CORE_V1_POD_AFFINITY_TERM: Shape = Struct(&[
    ("labelSelector", &META_V1_LABEL_SELECTOR),
    ("matchLabelKeys", &ListOf(&Leaf(Text))),
    ("mismatchLabelKeys", &ListOf(&Leaf(Text))),
    ("namespaceSelector", &META_V1_LABEL_SELECTOR),
    ("namespaces", &ListOf(&Leaf(Text))),
    ("topologyKey", &Leaf(Text)),
]);

pub static CORE_V1_POD_ANTI_AFFINITY: Shape = Struct(&[
    ("preferredDuringSchedulingIgnoredDuringExecution", &ListOf(&CORE_V1_WEIGHTED_POD_AFFINITY_TERM)),
    ("requiredDuringSchedulingIgnoredDuringExecution", &ListOf(&CORE_V1_POD_AFFINITY_TERM)),
]);

pub static CORE_V1_POD_CERTIFICATE_PROJECTION: Shape = Struct(&[
    ("certificateChainPath", &Leaf(Text)),
    ("credentialBundlePath", &Leaf(Text)),
    ("keyPath", &Leaf(Text)),
    ("keyType", &Leaf(Text)),
    ("maxExpirationSeconds", &Leaf(Integer)),
    ("signerName", &Leaf(Text)),
    ("userAnnotations", &MapOf(&Leaf(Text))),
]);

pub static CORE_V1_POD_CONDITION: Shape = Struct(&[
    ("lastProbeTime", &Leaf(Text)),
    ("lastTransitionTime", &Leaf(Text)),
    ("message", &Leaf(Text)),
    ("observedGeneration", &Leaf(Integer)),
    ("reason", &Leaf(Text)),
    ("status", &Leaf(Text)),
    ("type", &Leaf(Text)),
]);

pub static CORE_V1_POD_DNSCONFIG: Shape = Struct(&[
    ("nameservers", &ListOf(&Leaf(Text))),
    ("options", &ListOf(&CORE_V1_POD_DNSCONFIG_OPTION)),
    ("searches", &ListOf(&Leaf(Text))),
]);

pub static CORE_V1_POD_DNSCONFIG_OPTION: Shape = Struct(&[
    ("name", &Leaf(Text)),
    ("value", &Leaf(Text)),
]);

pub static CORE_V1_POD_EXTENDED_RESOURCE_CLAIM_STATUS: Shape = Struct(&[
    ("requestMappings", &ListOf(&CORE_V1_CONTAINER_EXTENDED_RESOURCE_REQUEST)),
    ("resourceClaimName", &Leaf(Text)),
]);

pub static CORE_V1_POD_IP: Shape = Struct(&[
    ("ip", &Leaf(Text)),
]);

pub static CORE_V1_POD_OS: Shape = Struct(&[
    ("name", &Leaf(Text)),
]);

pub static CORE_V1_POD_READINESS_GATE: Shape = Struct(&[
    ("conditionType", &Leaf(Text)),
]);

pub static CORE_V1_POD_RESOURCE_CLAIM: Shape = Struct(&[
    ("name", &Leaf(Text)),
    ("resourceClaimName", &Leaf(Text)),
    ("resourceClaimTemplateName", &Leaf(Text)),
]);

pub static CORE_V1_POD_RESOURCE_CLAIM_STATUS: Shape = Struct(&[
    ("name", &Leaf(Text)),
    ("resourceClaimName", &Leaf(Text)),
]);

pub static CORE_V1_POD_SCHEDULING_GATE: Shape = Struct(&[
    ("name", &Leaf(Text)),
]);

pub static CORE_V1_POD_SCHEDULING_GROUP: Shape = Struct(&[
    ("podGroupName", &Leaf(Text)),
]);

pub static CORE_V1_POD_SECURITY_CONTEXT: Shape = Struct(&[
    ("appArmorProfile", &CORE_V1_APP_ARMOR_PROFILE),
    ("fsGroup", &Leaf(Integer)),
    ("fsGroupChangePolicy", &Leaf(Text)),
    ("runAsGroup", &Leaf(Integer)),
    ("runAsNonRoot", &Leaf(Boolean)),
    ("runAsUser", &Leaf(Integer)),
    ("seLinuxChangePolicy", &Leaf(Text)),
    ("seLinuxOptions", &CORE_V1_SELINUX_OPTIONS),
    ("seccompProfile", &CORE_V1_SECCOMP_PROFILE),
    ("supplementalGroups", &ListOf(&Leaf(Integer))),
    ("supplementalGroupsPolicy", &Leaf(Text)),
    ("sysctls", &ListOf(&CORE_V1_SYSCTL)),
    ("windowsOptions", &CORE_V1_WINDOWS_SECURITY_CONTEXT_OPTIONS),
]);

pub static CORE_V1_POD_SPEC: Shape = Struct(&[
    ("activeDeadlineSeconds", &Leaf(Integer)),
    ("affinity", &CORE_V1_AFFINITY),
    ("automountServiceAccountToken", &Leaf(Boolean)),
    ("containers", &ListOf(&CORE_V1_CONTAINER)),
    ("dnsConfig", &CORE_V1_POD_DNSCONFIG),
    ("dnsPolicy", &Leaf(Text)),
    ("enableServiceLinks", &Leaf(Boolean)),
    ("ephemeralContainers", &ListOf(&CORE_V1_EPHEMERAL_CONTAINER)),
    ("hostAliases", &ListOf(&CORE_V1_HOST_ALIAS)),
    ("hostIPC", &Leaf(Boolean)),
    ("hostNetwork", &Leaf(Boolean)),
    ("hostPID", &Leaf(Boolean)),
    ("hostUsers", &Leaf(Boolean)),
    ("hostname", &Leaf(Text)),
    ("hostnameOverride", &Leaf(Text)),
    ("imagePullSecrets", &ListOf(&CORE_V1_LOCAL_OBJECT_REFERENCE)),
    ("initContainers", &ListOf(&CORE_V1_CONTAINER)),
    ("nodeName", &Leaf(Text)),
    ("nodeSelector", &MapOf(&Leaf(Text))),
    ("os", &CORE_V1_POD_OS),
    ("overhead", &MapOf(&Leaf(Quantity))),
    ("preemptionPolicy", &Leaf(Text)),
    ("priority", &Leaf(Integer)),
    ("priorityClassName", &Leaf(Text)),
    ("readinessGates", &ListOf(&CORE_V1_POD_READINESS_GATE)),
    ("resourceClaims", &ListOf(&CORE_V1_POD_RESOURCE_CLAIM)),
    ("resources", &CORE_V1_RESOURCE_REQUIREMENTS),
    ("restartPolicy", &Leaf(Text)),
    ("runtimeClassName", &Leaf(Text)),
    ("schedulerName", &Leaf(Text)),
    ("schedulingGates", &ListOf(&CORE_V1_POD_SCHEDULING_GATE)),
    ("schedulingGroup", &CORE_V1_POD_SCHEDULING_GROUP),
    ("securityContext", &CORE_V1_POD_SECURITY_CONTEXT),
    ("serviceAccount", &Leaf(Text)),
    ("serviceAccountName", &Leaf(Text)),
    ("setHostnameAsFQDN", &Leaf(Boolean)),
    ("shareProcessNamespace", &Leaf(Boolean)),
    ("subdomain", &Leaf(Text)),
    ("terminationGracePeriodSeconds", &Leaf(Integer)),
    ("tolerations", &ListOf(&CORE_V1_TOLERATION)),
    ("topologySpreadConstraints", &ListOf(&CORE_V1_TOPOLOGY_SPREAD_CONSTRAINT)),
    ("volumes", &ListOf(&CORE_V1_VOLUME)),
]);

pub static CORE_V1_POD_STATUS: Shape = Struct(&[
    ("allocatedResources", &MapOf(&Leaf(Quantity))),
    ("conditions", &ListOf(&CORE_V1_POD_CONDITION)),
    ("containerStatuses", &ListOf(&CORE_V1_CONTAINER_STATUS)),
    ("ephemeralContainerStatuses", &ListOf(&CORE_V1_CONTAINER_STATUS)),
    ("extendedResourceClaimStatus", &CORE_V1_POD_EXTENDED_RESOURCE_CLAIM_STATUS),
    ("hostIP", &Leaf(Text)),
    ("hostIPs", &ListOf(&CORE_V1_HOST_IP)),
    ("initContainerStatuses", &ListOf(&CORE_V1_CONTAINER_STATUS)),
    ("message", &Leaf(Text)),
    ("nodeAllocatableResourceClaimStatuses", &ListOf(&CORE_V1_NODE_ALLOCATABLE_RESOURCE_CLAIM_STATUS)),
    ("nominatedNodeName", &Leaf(Text)),
    ("observedGeneration", &Leaf(Integer)),
    ("phase", &Leaf(Text)),
    ("podIP", &Leaf(Text)),
    ("podIPs", &ListOf(&CORE_V1_POD_IP)),
    ("qosClass", &Leaf(Text)),
    ("reason", &Leaf(Text)),
    ("resize", &Leaf(Text)),
    ("resourceClaimStatuses", &ListOf(&CORE_V1_POD_RESOURCE_CLAIM_STATUS)),
    ("resources", &CORE_V1_RESOURCE_REQUIREMENTS),
    ("startTime", &Leaf(Text)),
]);

pub static CORE_V1_POD_TEMPLATE: Shape = Struct(&[
    ("apiVersion", &Leaf(Text)),
    ("kind", &Leaf(Text)),
    ("metadata", &META_V1_OBJECT_META),
    ("template", &CORE_V1_POD_TEMPLATE_SPEC),
]);

pub static CORE_V1_POD_TEMPLATE_SPEC: Shape = Struct(&[
    ("metadata", &META_V1_OBJECT_META),
    ("spec", &CORE_V1_POD_SPEC),
]);

pub static CORE_V1_PORT_STATUS: Shape = Struct(&[
    ("error", &Leaf(Text)),
    ("port", &Leaf(Integer)),
    ("protocol", &Leaf(Text)),
]);

pub static CORE_V1_PORTWORX_VOLUME_SOURCE: Shape = Struct(&[
    ("fsType", &Leaf(Text)),
    ("readOnly", &Leaf(Boolean)),
    ("volumeID", &Leaf(Text)),
]);

pub static CORE_V1_PREFERRED_SCHEDULING_TERM: Shape = Struct(&[
    ("preference", &CORE_V1_NODE_SELECTOR_TERM),
    ("weight", &Leaf(Integer)),
]);

pub static CORE_V1_PROBE: Shape = Struct(&[
    ("exec", &CORE_V1_EXEC_ACTION),
    ("failureThreshold", &Leaf(Integer)),
    ("grpc", &CORE_V1_GRPCACTION),
    ("httpGet", &CORE_V1_HTTPGET_ACTION),
    ("initialDelaySeconds", &Leaf(Integer)),
    ("periodSeconds", &Leaf(Integer)),
    ("successThreshold", &Leaf(Integer)),
    ("tcpSocket", &CORE_V1_TCPSOCKET_ACTION),
    ("terminationGracePeriodSeconds", &Leaf(Integer)),
    ("timeoutSeconds", &Leaf(Integer)),
]);

pub static CORE_V1_PROJECTED_VOLUME_SOURCE: Shape = Struct(&[
    ("defaultMode", &Leaf(Integer)),
    ("sources", &ListOf(&CORE_V1_VOLUME_PROJECTION)),
]);

pub static CORE_V1_QUOBYTE_VOLUME_SOURCE: Shape = Struct(&[
    ("group", &Leaf(Text)),
    ("readOnly", &Leaf(Boolean)),
    ("registry", &Leaf(Text)),
    ("tenant", &Leaf(Text)),
    ("user", &Leaf(Text)),
    ("volume", &Leaf(Text)),
]);

pub static CORE_V1_RBDPERSISTENT_VOLUME_SOURCE: Shape = Struct(&[
    ("fsType", &Leaf(Text)),
    ("image", &Leaf(Text)),
    ("keyring", &Leaf(Text)),
    ("monitors", &ListOf(&Leaf(Text))),
    ("pool", &Leaf(Text)),
    ("readOnly", &Leaf(Boolean)),
    ("secretRef", &CORE_V1_SECRET_REFERENCE),
    ("user", &Leaf(Text)),
]);

pub static CORE_V1_RBDVOLUME_SOURCE: Shape = Struct(&[
    ("fsType", &Leaf(Text)),
    ("image", &Leaf(Text)),
    ("keyring", &Leaf(Text)),
    ("monitors", &ListOf(&Leaf(Text))),
    ("pool", &Leaf(Text)),
    ("readOnly", &Leaf(Boolean)),
    ("secretRef", &CORE_V1_LOCAL_OBJECT_REFERENCE),
    ("user", &Leaf(Text)),
]);

pub static CORE_V1_REPLICATION_CONTROLLER: Shape = Struct(&[
    ("apiVersion", &Leaf(Text)),
    ("kind", &Leaf(Text)),
    ("metadata", &META_V1_OBJECT_META),
    ("spec", &CORE_V1_REPLICATION_CONTROLLER_SPEC),
    ("status", &CORE_V1_REPLICATION_CONTROLLER_STATUS),
]);

pub static CORE_V1_REPLICATION_CONTROLLER_CONDITION: Shape = Struct(&[
    ("lastTransitionTime", &Leaf(Text)),
    ("message", &Leaf(Text)),
    ("reason", &Leaf(Text)),
    ("status", &Leaf(Text)),
    ("type", &Leaf(Text)),
]);

pub static CORE_V1_REPLICATION_CONTROLLER_SPEC: Shape = Struct(&[
    ("minReadySeconds", &Leaf(Integer)),
    ("replicas", &Leaf(Integer)),
    ("selector", &MapOf(&Leaf(Text))),
    ("template", &CORE_V1_POD_TEMPLATE_SPEC),
]);

pub static CORE_V1_REPLICATION_CONTROLLER_STATUS: Shape = Struct(&[
    ("availableReplicas", &Leaf(Integer)),
    ("conditions", &ListOf(&CORE_V1_REPLICATION_CONTROLLER_CONDITION)),
    ("fullyLabeledReplicas", &Leaf(Integer)),
    ("observedGeneration", &Leaf(Integer)),
    ("readyReplicas", &Leaf(Integer)),
    ("replicas", &Leaf(Integer)),
]);

pub static CORE_V1_RESOURCE_CLAIM: Shape = Struct(&[
    ("name", &Leaf(Text)),
    ("request", &Leaf(Text)),
]);

pub static CORE_V1_RESOURCE_FIELD_SELECTOR: Shape = Struct(&[
    ("containerName", &Leaf(Text)),
    ("divisor", &Leaf(Quantity)),
    ("resource", &Leaf(Text)),
]);

pub static CORE_V1_RESOURCE_HEALTH: Shape = Struct(&[
    ("health", &Leaf(Text)),
    ("message", &Leaf(Text)),
    ("resourceID", &Leaf(Text)),
]);

pub static CORE_V1_RESOURCE_QUOTA: Shape = Struct(&[
    ("apiVersion", &Leaf(Text)),
    ("kind", &Leaf(Text)),
    ("metadata", &META_V1_OBJECT_META),
    ("spec", &CORE_V1_RESOURCE_QUOTA_SPEC),
    ("status", &CORE_V1_RESOURCE_QUOTA_STATUS),
]);

pub static CORE_V1_RESOURCE_QUOTA_SPEC: Shape = Struct(&[
    ("hard", &MapOf(&Leaf(Quantity))),
    ("scopeSelector", &CORE_V1_SCOPE_SELECTOR),
    ("scopes", &ListOf(&Leaf(Text))),
]);

pub static CORE_V1_RESOURCE_QUOTA_STATUS: Shape = Struct(&[
    ("hard", &MapOf(&Leaf(Quantity))),
    ("used", &MapOf(&Leaf(Quantity))),
]);

pub static CORE_V1_RESOURCE_REQUIREMENTS: Shape = Struct(&[
    ("claims", &ListOf(&CORE_V1_RESOURCE_CLAIM)),
    ("limits", &MapOf(&Leaf(Quantity))),
    ("requests", &MapOf(&Leaf(Quantity))),
]);

pub static CORE_V1_RESOURCE_STATUS: Shape = Struct(&[
    ("name", &Leaf(Text)),
    ("resources", &ListOf(&CORE_V1_RESOURCE_HEALTH)),
]);

pub static CORE_V1_SELINUX_OPTIONS: Shape = Struct(&[
    ("level", &Leaf(Text)),
    ("role", &Leaf(Text)),
    ("type", &Leaf(Text)),
    ("user", &Leaf(Text)),
]);

pub static CORE_V1_SCALE_IOPERSISTENT_VOLUME_SOURCE: Shape = Struct(&[
    ("fsType", &Leaf(Text)),
    ("gateway", &Leaf(Text)),
    ("protectionDomain", &Leaf(Text)),
    ("readOnly", &Leaf(Boolean)),
    ("secretRef", &CORE_V1_SECRET_REFERENCE),
    ("sslEnabled", &Leaf(Boolean)),
    ("storageMode", &Leaf(Text)),
    ("storagePool", &Leaf(Text)),
    ("system", &Leaf(Text)),
    ("volumeName", &Leaf(Text)),
]);

pub static CORE_V1_SCALE_IOVOLUME_SOURCE: Shape = Struct(&[
    ("fsType", &Leaf(Text)),
    ("gateway", &Leaf(Text)),
    ("protectionDomain", &Leaf(Text)),
    ("readOnly", &Leaf(Boolean)),
    ("secretRef", &CORE_V1_LOCAL_OBJECT_REFERENCE),
    ("sslEnabled", &Leaf(Boolean)),
    ("storageMode", &Leaf(Text)),
    ("storagePool", &Leaf(Text)),
    ("system", &Leaf(Text)),
    ("volumeName", &Leaf(Text)),
]);

pub static CORE_V1_SCOPE_SELECTOR: Shape = Struct(&[
    ("matchExpressions", &ListOf(&CORE_V1_SCOPED_RESOURCE_SELECTOR_REQUIREMENT)),
]);

pub static CORE_V1_SCOPED_RESOURCE_SELECTOR_REQUIREMENT: Shape = Struct(&[
    ("operator", &Leaf(Text)),
    ("scopeName", &Leaf(Text)),
    ("values", &ListOf(&Leaf(Text))),
]);

pub static CORE_V1_SECCOMP_PROFILE: Shape = Struct(&[
    ("localhostProfile", &Leaf(Text)),
    ("type", &Leaf(Text)),
]);

pub static CORE_V1_SECRET: Shape = Struct(&[
    ("apiVersion", &Leaf(Text)),
    ("data", &MapOf(&Leaf(Bytes))),
    ("immutable", &Leaf(Boolean)),
    ("kind", &Leaf(Text)),
    ("metadata", &META_V1_OBJECT_META),
    ("stringData", &MapOf(&Leaf(Text))),
    ("type", &Leaf(Text)),
]);

pub static CORE_V1_SECRET_ENV_SOURCE: Shape = Struct(&[
    ("name", &Leaf(Text)),
    ("optional", &Leaf(Boolean)),
]);

pub static CORE_V1_SECRET_KEY_SELECTOR: Shape = Struct(&[
    ("key", &Leaf(Text)),
    ("name", &Leaf(Text)),
    ("optional", &Leaf(Boolean)),
]);

pub static CORE_V1_SECRET_PROJECTION: Shape = Struct(&[
    ("items", &ListOf(&CORE_V1_KEY_TO_PATH)),
    ("name", &Leaf(Text)),
    ("optional", &Leaf(Boolean)),
]);

pub static CORE_V1_SECRET_REFERENCE: Shape = Struct(&[
    ("name", &Leaf(Text)),
    ("namespace", &Leaf(Text)),
]);

pub static CORE_V1_SECRET_VOLUME_SOURCE: Shape = Struct(&[
    ("defaultMode", &Leaf(Integer)),
    ("items", &ListOf(&CORE_V1_KEY_TO_PATH)),
    ("optional", &Leaf(Boolean)),
    ("secretName", &Leaf(Text)),
]);

pub static CORE_V1_SECURITY_CONTEXT: Shape = Struct(&[
    ("allowPrivilegeEscalation", &Leaf(Boolean)),
    ("appArmorProfile", &CORE_V1_APP_ARMOR_PROFILE),
    ("capabilities", &CORE_V1_CAPABILITIES),
    ("privileged", &Leaf(Boolean)),
    ("procMount", &Leaf(Text)),
    ("readOnlyRootFilesystem", &Leaf(Boolean)),
    ("runAsGroup", &Leaf(Integer)),
    ("runAsNonRoot", &Leaf(Boolean)),
    ("runAsUser", &Leaf(Integer)),
    ("seLinuxOptions", &CORE_V1_SELINUX_OPTIONS),
    ("seccompProfile", &CORE_V1_SECCOMP_PROFILE),
    ("windowsOptions", &CORE_V1_WINDOWS_SECURITY_CONTEXT_OPTIONS),
]);

pub static CORE_V1_SERVICE: Shape = Struct(&[
    ("apiVersion", &Leaf(Text)),
    ("kind", &Leaf(Text)),
    ("metadata", &META_V1_OBJECT_META),
    ("spec", &CORE_V1_SERVICE_SPEC),
    ("status", &CORE_V1_SERVICE_STATUS),
]);

pub static CORE_V1_SERVICE_ACCOUNT: Shape = Struct(&[
    ("apiVersion", &Leaf(Text)),
    ("automountServiceAccountToken", &Leaf(Boolean)),
    ("imagePullSecrets", &ListOf(&CORE_V1_LOCAL_OBJECT_REFERENCE)),
    ("kind", &Leaf(Text)),
    ("metadata", &META_V1_OBJECT_META),
    ("secrets", &ListOf(&CORE_V1_OBJECT_REFERENCE)),
]);

pub static CORE_V1_SERVICE_ACCOUNT_TOKEN_PROJECTION: Shape = Struct(&[
    ("audience", &Leaf(Text)),
    ("expirationSeconds", &Leaf(Integer)),
    ("path", &Leaf(Text)),
]);

pub static CORE_V1_SERVICE_PORT: Shape = Struct(&[
    ("appProtocol", &Leaf(Text)),
    ("name", &Leaf(Text)),
    ("nodePort", &Leaf(Integer)),
    ("port", &Leaf(Integer)),
    ("protocol", &Leaf(Text)),
    ("targetPort", &Leaf(IntOrString)),
]);

pub static CORE_V1_SERVICE_SPEC: Shape = Struct(&[
    ("allocateLoadBalancerNodePorts", &Leaf(Boolean)),
    ("clusterIP", &Leaf(Text)),
    ("clusterIPs", &ListOf(&Leaf(Text))),
    ("externalIPs", &ListOf(&Leaf(Text))),
    ("externalName", &Leaf(Text)),
    ("externalTrafficPolicy", &Leaf(Text)),
    ("healthCheckNodePort", &Leaf(Integer)),
    ("internalTrafficPolicy", &Leaf(Text)),
    ("ipFamilies", &ListOf(&Leaf(Text))),
    ("ipFamilyPolicy", &Leaf(Text)),
    ("loadBalancerClass", &Leaf(Text)),
    ("loadBalancerIP", &Leaf(Text)),
    ("loadBalancerSourceRanges", &ListOf(&Leaf(Text))),
    ("ports", &ListOf(&CORE_V1_SERVICE_PORT)),
    ("publishNotReadyAddresses", &Leaf(Boolean)),
    ("selector", &MapOf(&Leaf(Text))),
    ("sessionAffinity", &Leaf(Text)),
    ("sessionAffinityConfig", &CORE_V1_SESSION_AFFINITY_CONFIG),
    ("trafficDistribution", &Leaf(Text)),
    ("type", &Leaf(Text)),
]);

pub static CORE_V1_SERVICE_STATUS: Shape = Struct(&[
    ("conditions", &ListOf(&META_V1_CONDITION)),
    ("loadBalancer", &CORE_V1_LOAD_BALANCER_STATUS),
]);

pub static CORE_V1_SESSION_AFFINITY_CONFIG: Shape = Struct(&[
    ("clientIP", &CORE_V1_CLIENT_IPCONFIG),
]);

pub static CORE_V1_SLEEP_ACTION: Shape = Struct(&[
    ("seconds", &Leaf(Integer)),
]);

pub static CORE_V1_STORAGE_OSPERSISTENT_VOLUME_SOURCE: Shape = Struct(&[
    ("fsType", &Leaf(Text)),
    ("readOnly", &Leaf(Boolean)),
    ("secretRef", &CORE_V1_OBJECT_REFERENCE),
    ("volumeName", &Leaf(Text)),
    ("volumeNamespace", &Leaf(Text)),
]);

pub static CORE_V1_STORAGE_OSVOLUME_SOURCE: Shape = Struct(&[
    ("fsType", &Leaf(Text)),
    ("readOnly", &Leaf(Boolean)),
    ("secretRef", &CORE_V1_LOCAL_OBJECT_REFERENCE),
    ("volumeName", &Leaf(Text)),
    ("volumeNamespace", &Leaf(Text)),
]);

pub static CORE_V1_SYSCTL: Shape = Struct(&[
    ("name", &Leaf(Text)),
    ("value", &Leaf(Text)),
]);

pub static CORE_V1_TCPSOCKET_ACTION: Shape = Struct(&[
    ("host", &Leaf(Text)),
    ("port", &Leaf(IntOrString)),
]);

pub static CORE_V1_TAINT: Shape = Struct(&[
    ("effect", &Leaf(Text)),
    ("key", &Leaf(Text)),
    ("timeAdded", &Leaf(Text)),
    ("value", &Leaf(Text)),
]);

pub static CORE_V1_TOLERATION: Shape = Struct(&[
    ("effect", &Leaf(Text)),
    ("key", &Leaf(Text)),
    ("operator", &Leaf(Text)),
    ("tolerationSeconds", &Leaf(Integer)),
    ("value", &Leaf(Text)),
]);

pub static CORE_V1_TOPOLOGY_SELECTOR_LABEL_REQUIREMENT: Shape = Struct(&[
    ("key", &Leaf(Text)),
    ("values", &ListOf(&Leaf(Text))),
]);

pub static CORE_V1_TOPOLOGY_SELECTOR_TERM: Shape = Struct(&[
    ("matchLabelExpressions", &ListOf(&CORE_V1_TOPOLOGY_SELECTOR_LABEL_REQUIREMENT)),
]);

pub static CORE_V1_TOPOLOGY_SPREAD_CONSTRAINT: Shape = Struct(&[
    ("labelSelector", &META_V1_LABEL_SELECTOR),
    ("matchLabelKeys", &ListOf(&Leaf(Text))),
    ("maxSkew", &Leaf(Integer)),
    ("minDomains", &Leaf(Integer)),
    ("nodeAffinityPolicy", &Leaf(Text)),
    ("nodeTaintsPolicy", &Leaf(Text)),
    ("topologyKey", &Leaf(Text)),
    ("whenUnsatisfiable", &Leaf(Text)),
]);

pub static CORE_V1_TYPED_LOCAL_OBJECT_REFERENCE: Shape = Struct(&[
    ("apiGroup", &Leaf(Text)),
    ("kind", &Leaf(Text)),
    ("name", &Leaf(Text)),
]);

pub static CORE_V1_TYPED_OBJECT_REFERENCE: Shape = Struct(&[
    ("apiGroup", &Leaf(Text)),
    ("kind", &Leaf(Text)),
    ("name", &Leaf(Text)),
    ("namespace", &Leaf(Text)),
]);

pub static CORE_V1_VOLUME: Shape = Struct(&[
    ("awsElasticBlockStore", &CORE_V1_AWSELASTIC_BLOCK_STORE_VOLUME_SOURCE),
    ("azureDisk", &CORE_V1_AZURE_DISK_VOLUME_SOURCE),
    ("azureFile", &CORE_V1_AZURE_FILE_VOLUME_SOURCE),
    ("cephfs", &CORE_V1_CEPH_FSVOLUME_SOURCE),
    ("cinder", &CORE_V1_CINDER_VOLUME_SOURCE),
    ("configMap", &CORE_V1_CONFIG_MAP_VOLUME_SOURCE),
    ("csi", &CORE_V1_CSIVOLUME_SOURCE),
    ("downwardAPI", &CORE_V1_DOWNWARD_APIVOLUME_SOURCE),
    ("emptyDir", &CORE_V1_EMPTY_DIR_VOLUME_SOURCE),
    ("ephemeral", &CORE_V1_EPHEMERAL_VOLUME_SOURCE),
    ("fc", &CORE_V1_FCVOLUME_SOURCE),
    ("flexVolume", &CORE_V1_FLEX_VOLUME_SOURCE),
    ("flocker", &CORE_V1_FLOCKER_VOLUME_SOURCE),
    ("gcePersistentDisk", &CORE_V1_GCEPERSISTENT_DISK_VOLUME_SOURCE),
    ("gitRepo", &CORE_V1_GIT_REPO_VOLUME_SOURCE),
    ("glusterfs", &CORE_V1_GLUSTERFS_VOLUME_SOURCE),
    ("hostPath", &CORE_V1_HOST_PATH_VOLUME_SOURCE),
    ("image", &CORE_V1_IMAGE_VOLUME_SOURCE),
    ("iscsi", &CORE_V1_ISCSIVOLUME_SOURCE),
    ("name", &Leaf(Text)),
    ("nfs", &CORE_V1_NFSVOLUME_SOURCE),
    ("persistentVolumeClaim", &CORE_V1_PERSISTENT_VOLUME_CLAIM_VOLUME_SOURCE),
    ("photonPersistentDisk", &CORE_V1_PHOTON_PERSISTENT_DISK_VOLUME_SOURCE),
    ("portworxVolume", &CORE_V1_PORTWORX_VOLUME_SOURCE),
    ("projected", &CORE_V1_PROJECTED_VOLUME_SOURCE),
    ("quobyte", &CORE_V1_QUOBYTE_VOLUME_SOURCE),
    ("rbd", &CORE_V1_RBDVOLUME_SOURCE),
    ("scaleIO", &CORE_V1_SCALE_IOVOLUME_SOURCE),
    ("secret", &CORE_V1_SECRET_VOLUME_SOURCE),
    ("storageos", &CORE_V1_STORAGE_OSVOLUME_SOURCE),
    ("vsphereVolume", &CORE_V1_VSPHERE_VIRTUAL_DISK_VOLUME_SOURCE),
]);

pub static CORE_V1_VOLUME_DEVICE: Shape = Struct(&[
    ("devicePath", &Leaf(Text)),
    ("name", &Leaf(Text)),
]);

pub static CORE_V1_VOLUME_MOUNT: Shape = Struct(&[
    ("mountPath", &Leaf(Text)),
    ("mountPropagation", &Leaf(Text)),
    ("name", &Leaf(Text)),
    ("readOnly", &Leaf(Boolean)),
    ("recursiveReadOnly", &Leaf(Text)),
    ("subPath", &Leaf(Text)),
    ("subPathExpr", &Leaf(Text)),
]);

pub static CORE_V1_VOLUME_MOUNT_STATUS: Shape = Struct(&[
    ("mountPath", &Leaf(Text)),
    ("name", &Leaf(Text)),
    ("readOnly", &Leaf(Boolean)),
    ("recursiveReadOnly", &Leaf(Text)),
    ("volumeStatus", &CORE_V1_VOLUME_STATUS),
]);

pub static CORE_V1_VOLUME_NODE_AFFINITY: Shape = Struct(&[
    ("required", &CORE_V1_NODE_SELECTOR),
]);

pub static CORE_V1_VOLUME_PROJECTION: Shape = Struct(&[
    ("clusterTrustBundle", &CORE_V1_CLUSTER_TRUST_BUNDLE_PROJECTION),
    ("configMap", &CORE_V1_CONFIG_MAP_PROJECTION),
    ("downwardAPI", &CORE_V1_DOWNWARD_APIPROJECTION),
    ("podCertificate", &CORE_V1_POD_CERTIFICATE_PROJECTION),
    ("secret", &CORE_V1_SECRET_PROJECTION),
    ("serviceAccountToken", &CORE_V1_SERVICE_ACCOUNT_TOKEN_PROJECTION),
]);

pub static CORE_V1_VOLUME_RESOURCE_REQUIREMENTS: Shape = Struct(&[
    ("limits", &MapOf(&Leaf(Quantity))),
    ("requests", &MapOf(&Leaf(Quantity))),
]);

pub static CORE_V1_VOLUME_STATUS: Shape = Struct(&[
    ("image", &CORE_V1_IMAGE_VOLUME_STATUS),
]);

pub static CORE_V1_VSPHERE_VIRTUAL_DISK_VOLUME_SOURCE: Shape = Struct(&[
    ("fsType", &Leaf(Text)),
    ("storagePolicyID", &Leaf(Text)),
    ("storagePolicyName", &Leaf(Text)),
    ("volumePath", &Leaf(Text)),
]);

pub static CORE_V1_WEIGHTED_POD_AFFINITY_TERM: Shape = Struct(&[
    ("podAffinityTerm", &CORE_V1_POD_AFFINITY_TERM),
    ("weight", &Leaf(Integer)),
]);

pub static CORE_V1_WINDOWS_SECURITY_CONTEXT_OPTIONS: Shape = Struct(&[
    ("gmsaCredentialSpec", &Leaf(Text)),
    ("gmsaCredentialSpecName", &Leaf(Text)),
    ("hostProcess", &Leaf(Boolean)),
    ("runAsUserName", &Leaf(Text)),
]);

pub static DISCOVERY_V1_ENDPOINT: Shape = Struct(&[
    ("addresses", &ListOf(&Leaf(Text))),
    ("conditions", &DISCOVERY_V1_ENDPOINT_CONDITIONS),
    ("deprecatedTopology", &MapOf(&Leaf(Text))),
    ("hints", &DISCOVERY_V1_ENDPOINT_HINTS),
    ("hostname", &Leaf(Text)),
    ("nodeName", &Leaf(Text)),
    ("targetRef", &CORE_V1_OBJECT_REFERENCE),
    ("zone", &Leaf(Text)),
]);

pub static DISCOVERY_V1_ENDPOINT_CONDITIONS: Shape = Struct(&[
    ("ready", &Leaf(Boolean)),
    ("serving", &Leaf(Boolean)),
    ("terminating", &Leaf(Boolean)),
]);

pub static DISCOVERY_V1_ENDPOINT_HINTS: Shape = Struct(&[
    ("forNodes", &ListOf(&DISCOVERY_V1_FOR_NODE)),
    ("forZones", &ListOf(&DISCOVERY_V1_FOR_ZONE)),
]);

pub static DISCOVERY_V1_ENDPOINT_PORT: Shape = Struct(&[
    ("appProtocol", &Leaf(Text)),
    ("name", &Leaf(Text)),
    ("port", &Leaf(Integer)),
    ("protocol", &Leaf(Text)),
]);

pub static DISCOVERY_V1_ENDPOINT_SLICE: Shape = Struct(&[
    ("addressType", &Leaf(Text)),
    ("apiVersion", &Leaf(Text)),
    ("endpoints", &ListOf(&DISCOVERY_V1_ENDPOINT)),
    ("kind", &Leaf(Text)),
    ("metadata", &META_V1_OBJECT_META),
    ("ports", &ListOf(&DISCOVERY_V1_ENDPOINT_PORT)),
]);

pub static DISCOVERY_V1_FOR_NODE: Shape = Struct(&[
    ("name", &Leaf(Text)),
]);

pub static DISCOVERY_V1_FOR_ZONE: Shape = Struct(&[
    ("name", &Leaf(Text)),
]);

pub static EVENTS_V1_EVENT: Shape = Struct(&[
    ("action", &Leaf(Text)),
    ("apiVersion", &Leaf(Text)),
    ("deprecatedCount", &Leaf(Integer)),
    ("deprecatedFirstTimestamp", &Leaf(Text)),
    ("deprecatedLastTimestamp", &Leaf(Text)),
    ("deprecatedSource", &CORE_V1_EVENT_SOURCE),
    ("eventTime", &Leaf(Text)),
    ("kind", &Leaf(Text)),
    ("metadata", &META_V1_OBJECT_META),
    ("note", &Leaf(Text)),
    ("reason", &Leaf(Text)),
    ("regarding", &CORE_V1_OBJECT_REFERENCE),
    ("related", &CORE_V1_OBJECT_REFERENCE),
    ("reportingController", &Leaf(Text)),
    ("reportingInstance", &Leaf(Text)),
    ("series", &EVENTS_V1_EVENT_SERIES),
    ("type", &Leaf(Text)),
]);

pub static EVENTS_V1_EVENT_SERIES: Shape = Struct(&[
    ("count", &Leaf(Integer)),
    ("lastObservedTime", &Leaf(Text)),
]);

pub static FLOWCONTROL_V1_EXEMPT_PRIORITY_LEVEL_CONFIGURATION: Shape = Struct(&[
    ("lendablePercent", &Leaf(Integer)),
    ("nominalConcurrencyShares", &Leaf(Integer)),
]);

pub static FLOWCONTROL_V1_FLOW_DISTINGUISHER_METHOD: Shape = Struct(&[
    ("type", &Leaf(Text)),
]);

pub static FLOWCONTROL_V1_FLOW_SCHEMA: Shape = Struct(&[
    ("apiVersion", &Leaf(Text)),
    ("kind", &Leaf(Text)),
    ("metadata", &META_V1_OBJECT_META),
    ("spec", &FLOWCONTROL_V1_FLOW_SCHEMA_SPEC),
    ("status", &FLOWCONTROL_V1_FLOW_SCHEMA_STATUS),
]);

pub static FLOWCONTROL_V1_FLOW_SCHEMA_CONDITION: Shape = Struct(&[
    ("lastTransitionTime", &Leaf(Text)),
    ("message", &Leaf(Text)),
    ("reason", &Leaf(Text)),
    ("status", &Leaf(Text)),
    ("type", &Leaf(Text)),
]);

pub static FLOWCONTROL_V1_FLOW_SCHEMA_SPEC: Shape = Struct(&[
    ("distinguisherMethod", &FLOWCONTROL_V1_FLOW_DISTINGUISHER_METHOD),
    ("matchingPrecedence", &Leaf(Integer)),
    ("priorityLevelConfiguration", &FLOWCONTROL_V1_PRIORITY_LEVEL_CONFIGURATION_REFERENCE),
    ("rules", &ListOf(&FLOWCONTROL_V1_POLICY_RULES_WITH_SUBJECTS)),
]);

pub static FLOWCONTROL_V1_FLOW_SCHEMA_STATUS: Shape = Struct(&[
    ("conditions", &ListOf(&FLOWCONTROL_V1_FLOW_SCHEMA_CONDITION)),
]);

pub static FLOWCONTROL_V1_GROUP_SUBJECT: Shape = Struct(&[
    ("name", &Leaf(Text)),
]);

pub static FLOWCONTROL_V1_LIMIT_RESPONSE: Shape = Struct(&[
    ("queuing", &FLOWCONTROL_V1_QUEUING_CONFIGURATION),
    ("type", &Leaf(Text)),
]);

pub static FLOWCONTROL_V1_LIMITED_PRIORITY_LEVEL_CONFIGURATION: Shape = Struct(&[
    ("borrowingLimitPercent", &Leaf(Integer)),
    ("lendablePercent", &Leaf(Integer)),
    ("limitResponse", &FLOWCONTROL_V1_LIMIT_RESPONSE),
    ("nominalConcurrencyShares", &Leaf(Integer)),
]);

pub static FLOWCONTROL_V1_NON_RESOURCE_POLICY_RULE: Shape = Struct(&[
    ("nonResourceURLs", &ListOf(&Leaf(Text))),
    ("verbs", &ListOf(&Leaf(Text))),
]);

pub static FLOWCONTROL_V1_POLICY_RULES_WITH_SUBJECTS: Shape = Struct(&[
    ("nonResourceRules", &ListOf(&FLOWCONTROL_V1_NON_RESOURCE_POLICY_RULE)),
    ("resourceRules", &ListOf(&FLOWCONTROL_V1_RESOURCE_POLICY_RULE)),
    ("subjects", &ListOf(&FLOWCONTROL_V1_SUBJECT)),
]);

pub static FLOWCONTROL_V1_PRIORITY_LEVEL_CONFIGURATION: Shape = Struct(&[
    ("apiVersion", &Leaf(Text)),
    ("kind", &Leaf(Text)),
    ("metadata", &META_V1_OBJECT_META),
    ("spec", &FLOWCONTROL_V1_PRIORITY_LEVEL_CONFIGURATION_SPEC),
    ("status", &FLOWCONTROL_V1_PRIORITY_LEVEL_CONFIGURATION_STATUS),
]);

pub static FLOWCONTROL_V1_PRIORITY_LEVEL_CONFIGURATION_CONDITION: Shape = Struct(&[
    ("lastTransitionTime", &Leaf(Text)),
    ("message", &Leaf(Text)),
    ("reason", &Leaf(Text)),
    ("status", &Leaf(Text)),
    ("type", &Leaf(Text)),
]);

pub static FLOWCONTROL_V1_PRIORITY_LEVEL_CONFIGURATION_REFERENCE: Shape = Struct(&[
    ("name", &Leaf(Text)),
]);

pub static FLOWCONTROL_V1_PRIORITY_LEVEL_CONFIGURATION_SPEC: Shape = Struct(&[
    ("exempt", &FLOWCONTROL_V1_EXEMPT_PRIORITY_LEVEL_CONFIGURATION),
    ("limited", &FLOWCONTROL_V1_LIMITED_PRIORITY_LEVEL_CONFIGURATION),
    ("type", &Leaf(Text)),
]);

pub static FLOWCONTROL_V1_PRIORITY_LEVEL_CONFIGURATION_STATUS: Shape = Struct(&[
    ("conditions", &ListOf(&FLOWCONTROL_V1_PRIORITY_LEVEL_CONFIGURATION_CONDITION)),
]);

pub static FLOWCONTROL_V1_QUEUING_CONFIGURATION: Shape = Struct(&[
    ("handSize", &Leaf(Integer)),
    ("queueLengthLimit", &Leaf(Integer)),
    ("queues", &Leaf(Integer)),
]);

pub static FLOWCONTROL_V1_RESOURCE_POLICY_RULE: Shape = Struct(&[
    ("apiGroups", &ListOf(&Leaf(Text))),
    ("clusterScope", &Leaf(Boolean)),
    ("namespaces", &ListOf(&Leaf(Text))),
    ("resources", &ListOf(&Leaf(Text))),
    ("verbs", &ListOf(&Leaf(Text))),
]);

pub static FLOWCONTROL_V1_SERVICE_ACCOUNT_SUBJECT: Shape = Struct(&[
    ("name", &Leaf(Text)),
    ("namespace", &Leaf(Text)),
]);

pub static FLOWCONTROL_V1_SUBJECT: Shape = Struct(&[
    ("group", &FLOWCONTROL_V1_GROUP_SUBJECT),
    ("kind", &Leaf(Text)),
    ("serviceAccount", &FLOWCONTROL_V1_SERVICE_ACCOUNT_SUBJECT),
    ("user", &FLOWCONTROL_V1_USER_SUBJECT),
]);

pub static FLOWCONTROL_V1_USER_SUBJECT: Shape = Struct(&[
    ("name", &Leaf(Text)),
]);

pub static NETWORKING_V1_HTTPINGRESS_PATH: Shape = Struct(&[
    ("backend", &NETWORKING_V1_INGRESS_BACKEND),
    ("path", &Leaf(Text)),
    ("pathType", &Leaf(Text)),
]);

pub static NETWORKING_V1_HTTPINGRESS_RULE_VALUE: Shape = Struct(&[
    ("paths", &ListOf(&NETWORKING_V1_HTTPINGRESS_PATH)),
]);

pub static NETWORKING_V1_IPADDRESS: Shape = Struct(&[
    ("apiVersion", &Leaf(Text)),
    ("kind", &Leaf(Text)),
    ("metadata", &META_V1_OBJECT_META),
    ("spec", &NETWORKING_V1_IPADDRESS_SPEC),
]);

pub static NETWORKING_V1_IPADDRESS_SPEC: Shape = Struct(&[
    ("parentRef", &NETWORKING_V1_PARENT_REFERENCE),
]);

pub static NETWORKING_V1_IPBLOCK: Shape = Struct(&[
    ("cidr", &Leaf(Text)),
    ("except", &ListOf(&Leaf(Text))),
]);

pub static NETWORKING_V1_INGRESS: Shape = Struct(&[
    ("apiVersion", &Leaf(Text)),
    ("kind", &Leaf(Text)),
    ("metadata", &META_V1_OBJECT_META),
    ("spec", &NETWORKING_V1_INGRESS_SPEC),
    ("status", &NETWORKING_V1_INGRESS_STATUS),
]);

pub static NETWORKING_V1_INGRESS_BACKEND: Shape = Struct(&[
    ("resource", &CORE_V1_TYPED_LOCAL_OBJECT_REFERENCE),
    ("service", &NETWORKING_V1_INGRESS_SERVICE_BACKEND),
]);

pub static NETWORKING_V1_INGRESS_CLASS: Shape = Struct(&[
    ("apiVersion", &Leaf(Text)),
    ("kind", &Leaf(Text)),
    ("metadata", &META_V1_OBJECT_META),
    ("spec", &NETWORKING_V1_INGRESS_CLASS_SPEC),
]);

pub static NETWORKING_V1_INGRESS_CLASS_PARAMETERS_REFERENCE: Shape = Struct(&[
    ("apiGroup", &Leaf(Text)),
    ("kind", &Leaf(Text)),
    ("name", &Leaf(Text)),
    ("namespace", &Leaf(Text)),
    ("scope", &Leaf(Text)),
]);

pub static NETWORKING_V1_INGRESS_CLASS_SPEC: Shape = Struct(&[
    ("controller", &Leaf(Text)),
    ("parameters", &NETWORKING_V1_INGRESS_CLASS_PARAMETERS_REFERENCE),
]);

pub static NETWORKING_V1_INGRESS_LOAD_BALANCER_INGRESS: Shape = Struct(&[
    ("hostname", &Leaf(Text)),
    ("ip", &Leaf(Text)),
    ("ports", &ListOf(&NETWORKING_V1_INGRESS_PORT_STATUS)),
]);

pub static NETWORKING_V1_INGRESS_LOAD_BALANCER_STATUS: Shape = Struct(&[
    ("ingress", &ListOf(&NETWORKING_V1_INGRESS_LOAD_BALANCER_INGRESS)),
]);

pub static NETWORKING_V1_INGRESS_PORT_STATUS: Shape = Struct(&[
    ("error", &Leaf(Text)),
    ("port", &Leaf(Integer)),
    ("protocol", &Leaf(Text)),
]);

pub static NETWORKING_V1_INGRESS_RULE: Shape = Struct(&[
    ("host", &Leaf(Text)),
    ("http", &NETWORKING_V1_HTTPINGRESS_RULE_VALUE),
]);

pub static NETWORKING_V1_INGRESS_SERVICE_BACKEND: Shape = Struct(&[
    ("name", &Leaf(Text)),
    ("port", &NETWORKING_V1_SERVICE_BACKEND_PORT),
]);

pub static NETWORKING_V1_INGRESS_SPEC: Shape = Struct(&[
    ("defaultBackend", &NETWORKING_V1_INGRESS_BACKEND),
    ("ingressClassName", &Leaf(Text)),
    ("rules", &ListOf(&NETWORKING_V1_INGRESS_RULE)),
    ("tls", &ListOf(&NETWORKING_V1_INGRESS_TLS)),
]);

pub static NETWORKING_V1_INGRESS_STATUS: Shape = Struct(&[
    ("loadBalancer", &NETWORKING_V1_INGRESS_LOAD_BALANCER_STATUS),
]);

pub static NETWORKING_V1_INGRESS_TLS: Shape = Struct(&[
    ("hosts", &ListOf(&Leaf(Text))),
    ("secretName", &Leaf(Text)),
]);

pub static NETWORKING_V1_NETWORK_POLICY: Shape = Struct(&[
    ("apiVersion", &Leaf(Text)),
    ("kind", &Leaf(Text)),
    ("metadata", &META_V1_OBJECT_META),
    ("spec", &NETWORKING_V1_NETWORK_POLICY_SPEC),
]);

pub static NETWORKING_V1_NETWORK_POLICY_EGRESS_RULE: Shape = Struct(&[
    ("ports", &ListOf(&NETWORKING_V1_NETWORK_POLICY_PORT)),
    ("to", &ListOf(&NETWORKING_V1_NETWORK_POLICY_PEER)),
]);

pub static NETWORKING_V1_NETWORK_POLICY_INGRESS_RULE: Shape = Struct(&[
    ("from", &ListOf(&NETWORKING_V1_NETWORK_POLICY_PEER)),
    ("ports", &ListOf(&NETWORKING_V1_NETWORK_POLICY_PORT)),
]);

pub static NETWORKING_V1_NETWORK_POLICY_PEER: Shape = Struct(&[
    ("ipBlock", &NETWORKING_V1_IPBLOCK),
    ("namespaceSelector", &META_V1_LABEL_SELECTOR),
    ("podSelector", &META_V1_LABEL_SELECTOR),
]);

pub static NETWORKING_V1_NETWORK_POLICY_PORT: Shape = Struct(&[
    ("endPort", &Leaf(Integer)),
    ("port", &Leaf(IntOrString)),
    ("protocol", &Leaf(Text)),
]);

pub static NETWORKING_V1_NETWORK_POLICY_SPEC: Shape = Struct(&[
    ("egress", &ListOf(&NETWORKING_V1_NETWORK_POLICY_EGRESS_RULE)),
    ("ingress", &ListOf(&NETWORKING_V1_NETWORK_POLICY_INGRESS_RULE)),
    ("podSelector", &META_V1_LABEL_SELECTOR),
    ("policyTypes", &ListOf(&Leaf(Text))),
]);

pub static NETWORKING_V1_PARENT_REFERENCE: Shape = Struct(&[
    ("group", &Leaf(Text)),
    ("name", &Leaf(Text)),
    ("namespace", &Leaf(Text)),
    ("resource", &Leaf(Text)),
]);

pub static NETWORKING_V1_SERVICE_BACKEND_PORT: Shape = Struct(&[
    ("name", &Leaf(Text)),
    ("number", &Leaf(Integer)),
]);

pub static NETWORKING_V1_SERVICE_CIDR: Shape = Struct(&[
    ("apiVersion", &Leaf(Text)),
    ("kind", &Leaf(Text)),
    ("metadata", &META_V1_OBJECT_META),
    ("spec", &NETWORKING_V1_SERVICE_CIDRSPEC),
    ("status", &NETWORKING_V1_SERVICE_CIDRSTATUS),
]);

pub static NETWORKING_V1_SERVICE_CIDRSPEC: Shape = Struct(&[
    ("cidrs", &ListOf(&Leaf(Text))),
]);

pub static NETWORKING_V1_SERVICE_CIDRSTATUS: Shape = Struct(&[
    ("conditions", &ListOf(&META_V1_CONDITION)),
]);

pub static NODE_V1_OVERHEAD: Shape = Struct(&[
    ("podFixed", &MapOf(&Leaf(Quantity))),
]);

pub static NODE_V1_RUNTIME_CLASS: Shape = Struct(&[
    ("apiVersion", &Leaf(Text)),
    ("handler", &Leaf(Text)),
    ("kind", &Leaf(Text)),
    ("metadata", &META_V1_OBJECT_META),
    ("overhead", &NODE_V1_OVERHEAD),
    ("scheduling", &NODE_V1_SCHEDULING),
]);

pub static NODE_V1_SCHEDULING: Shape = Struct(&[
    ("nodeSelector", &MapOf(&Leaf(Text))),
    ("tolerations", &ListOf(&CORE_V1_TOLERATION)),
]);

pub static POLICY_V1_POD_DISRUPTION_BUDGET: Shape = Struct(&[
    ("apiVersion", &Leaf(Text)),
    ("kind", &Leaf(Text)),
    ("metadata", &META_V1_OBJECT_META),
    ("spec", &POLICY_V1_POD_DISRUPTION_BUDGET_SPEC),
    ("status", &POLICY_V1_POD_DISRUPTION_BUDGET_STATUS),
]);

pub static POLICY_V1_POD_DISRUPTION_BUDGET_SPEC: Shape = Struct(&[
    ("maxUnavailable", &Leaf(IntOrString)),
    ("minAvailable", &Leaf(IntOrString)),
    ("selector", &META_V1_LABEL_SELECTOR),
    ("unhealthyPodEvictionPolicy", &Leaf(Text)),
]);

pub static POLICY_V1_POD_DISRUPTION_BUDGET_STATUS: Shape = Struct(&[
    ("conditions", &ListOf(&META_V1_CONDITION)),
    ("currentHealthy", &Leaf(Integer)),
    ("desiredHealthy", &Leaf(Integer)),
    ("disruptedPods", &MapOf(&Leaf(Text))),
    ("disruptionsAllowed", &Leaf(Integer)),
    ("expectedPods", &Leaf(Integer)),
    ("observedGeneration", &Leaf(Integer)),
]);

pub static RBAC_V1_AGGREGATION_RULE: Shape = Struct(&[
    ("clusterRoleSelectors", &ListOf(&META_V1_LABEL_SELECTOR)),
]);

pub static RBAC_V1_CLUSTER_ROLE: Shape = Struct(&[
    ("aggregationRule", &RBAC_V1_AGGREGATION_RULE),
    ("apiVersion", &Leaf(Text)),
    ("kind", &Leaf(Text)),
    ("metadata", &META_V1_OBJECT_META),
    ("rules", &ListOf(&RBAC_V1_POLICY_RULE)),
]);

pub static RBAC_V1_CLUSTER_ROLE_BINDING: Shape = Struct(&[
    ("apiVersion", &Leaf(Text)),
    ("kind", &Leaf(Text)),
    ("metadata", &META_V1_OBJECT_META),
    ("roleRef", &RBAC_V1_ROLE_REF),
    ("subjects", &ListOf(&RBAC_V1_SUBJECT)),
]);

pub static RBAC_V1_POLICY_RULE: Shape = Struct(&[
    ("apiGroups", &ListOf(&Leaf(Text))),
    ("nonResourceURLs", &ListOf(&Leaf(Text))),
    ("resourceNames", &ListOf(&Leaf(Text))),
    ("resources", &ListOf(&Leaf(Text))),
    ("verbs", &ListOf(&Leaf(Text))),
]);

pub static RBAC_V1_ROLE: Shape = Struct(&[
    ("apiVersion", &Leaf(Text)),
    ("kind", &Leaf(Text)),
    ("metadata", &META_V1_OBJECT_META),
    ("rules", &ListOf(&RBAC_V1_POLICY_RULE)),
]);

pub static RBAC_V1_ROLE_BINDING: Shape = Struct(&[
    ("apiVersion", &Leaf(Text)),
    ("kind", &Leaf(Text)),
    ("metadata", &META_V1_OBJECT_META),
    ("roleRef", &RBAC_V1_ROLE_REF),
    ("subjects", &ListOf(&RBAC_V1_SUBJECT)),
]);

pub static RBAC_V1_ROLE_REF: Shape = Struct(&[
    ("apiGroup", &Leaf(Text)),
    ("kind", &Leaf(Text)),
    ("name", &Leaf(Text)),
]);

pub static RBAC_V1_SUBJECT: Shape = Struct(&[
    ("apiGroup", &Leaf(Text)),
    ("kind", &Leaf(Text)),
    ("name", &Leaf(Text)),
    ("namespace", &Leaf(Text)),
]);

pub static RESOURCE_V1_ALLOCATED_DEVICE_STATUS: Shape = Struct(&[
    ("conditions", &ListOf(&META_V1_CONDITION)),
    ("data", &Leaf(Any)),
    ("device", &Leaf(Text)),
    ("driver", &Leaf(Text)),
    ("networkData", &RESOURCE_V1_NETWORK_DEVICE_DATA),
    ("pool", &Leaf(Text)),
    ("shareID", &Leaf(Text)),
]);

pub static RESOURCE_V1_ALLOCATION_RESULT: Shape = Struct(&[
    ("allocationTimestamp", &Leaf(Text)),
    ("devices", &RESOURCE_V1_DEVICE_ALLOCATION_RESULT),
    ("nodeSelector", &CORE_V1_NODE_SELECTOR),
]);

pub static RESOURCE_V1_CELDEVICE_SELECTOR: Shape = Struct(&[
    ("expression", &Leaf(Text)),
]);

pub static RESOURCE_V1_CAPACITY_REQUEST_POLICY: Shape = Struct(&[
    ("default", &Leaf(Quantity)),
    ("validRange", &RESOURCE_V1_CAPACITY_REQUEST_POLICY_RANGE),
    ("validValues", &ListOf(&Leaf(Quantity))),
]);

pub static RESOURCE_V1_CAPACITY_REQUEST_POLICY_RANGE: Shape = Struct(&[
    ("max", &Leaf(Quantity)),
    ("min", &Leaf(Quantity)),
    ("step", &Leaf(Quantity)),
]);

pub static RESOURCE_V1_CAPACITY_REQUIREMENTS: Shape = Struct(&[
    ("requests", &MapOf(&Leaf(Quantity))),
]);

pub static RESOURCE_V1_COUNTER: Shape = Struct(&[
    ("value", &Leaf(Quantity)),
]);

pub static RESOURCE_V1_COUNTER_SET: Shape = Struct(&[
    ("counters", &MapOf(&RESOURCE_V1_COUNTER)),
    ("name", &Leaf(Text)),
]);

pub static RESOURCE_V1_DEVICE: Shape = Struct(&[
    ("allNodes", &Leaf(Boolean)),
    ("allowMultipleAllocations", &Leaf(Boolean)),
    ("attributes", &MapOf(&RESOURCE_V1_DEVICE_ATTRIBUTE)),
    ("bindingConditions", &ListOf(&Leaf(Text))),
    ("bindingFailureConditions", &ListOf(&Leaf(Text))),
    ("bindsToNode", &Leaf(Boolean)),
    ("capacity", &MapOf(&RESOURCE_V1_DEVICE_CAPACITY)),
    ("consumesCounters", &ListOf(&RESOURCE_V1_DEVICE_COUNTER_CONSUMPTION)),
    ("name", &Leaf(Text)),
    ("nodeAllocatableResourceMappings", &MapOf(&RESOURCE_V1_NODE_ALLOCATABLE_RESOURCE_MAPPING)),
    ("nodeName", &Leaf(Text)),
    ("nodeSelector", &CORE_V1_NODE_SELECTOR),
    ("taints", &ListOf(&RESOURCE_V1_DEVICE_TAINT)),
]);

pub static RESOURCE_V1_DEVICE_ALLOCATION_CONFIGURATION: Shape = Struct(&[
    ("opaque", &RESOURCE_V1_OPAQUE_DEVICE_CONFIGURATION),
    ("requests", &ListOf(&Leaf(Text))),
    ("source", &Leaf(Text)),
]);

pub static RESOURCE_V1_DEVICE_ALLOCATION_RESULT: Shape = Struct(&[
    ("config", &ListOf(&RESOURCE_V1_DEVICE_ALLOCATION_CONFIGURATION)),
    ("results", &ListOf(&RESOURCE_V1_DEVICE_REQUEST_ALLOCATION_RESULT)),
]);

pub static RESOURCE_V1_DEVICE_ATTRIBUTE: Shape = Struct(&[
    ("bool", &Leaf(Boolean)),
    ("bools", &ListOf(&Leaf(Boolean))),
    ("int", &Leaf(Integer)),
    ("ints", &ListOf(&Leaf(Integer))),
    ("string", &Leaf(Text)),
    ("strings", &ListOf(&Leaf(Text))),
    ("version", &Leaf(Text)),
    ("versions", &ListOf(&Leaf(Text))),
]);

pub static RESOURCE_V1_DEVICE_CAPACITY: Shape = Struct(&[
    ("requestPolicy", &RESOURCE_V1_CAPACITY_REQUEST_POLICY),
    ("value", &Leaf(Quantity)),
]);

pub static RESOURCE_V1_DEVICE_CLAIM: Shape = Struct(&[
    ("config", &ListOf(&RESOURCE_V1_DEVICE_CLAIM_CONFIGURATION)),
    ("constraints", &ListOf(&RESOURCE_V1_DEVICE_CONSTRAINT)),
    ("requests", &ListOf(&RESOURCE_V1_DEVICE_REQUEST)),
]);

pub static RESOURCE_V1_DEVICE_CLAIM_CONFIGURATION: Shape = Struct(&[
    ("opaque", &RESOURCE_V1_OPAQUE_DEVICE_CONFIGURATION),
    ("requests", &ListOf(&Leaf(Text))),
]);

pub static RESOURCE_V1_DEVICE_CLASS: Shape = Struct(&[
    ("apiVersion", &Leaf(Text)),
    ("kind", &Leaf(Text)),
    ("metadata", &META_V1_OBJECT_META),
    ("spec", &RESOURCE_V1_DEVICE_CLASS_SPEC),
]);

pub static RESOURCE_V1_DEVICE_CLASS_CONFIGURATION: Shape = Struct(&[
    ("opaque", &RESOURCE_V1_OPAQUE_DEVICE_CONFIGURATION),
]);

pub static RESOURCE_V1_DEVICE_CLASS_SPEC: Shape = Struct(&[
    ("config", &ListOf(&RESOURCE_V1_DEVICE_CLASS_CONFIGURATION)),
    ("extendedResourceName", &Leaf(Text)),
    ("selectors", &ListOf(&RESOURCE_V1_DEVICE_SELECTOR)),
]);

pub static RESOURCE_V1_DEVICE_CONSTRAINT: Shape = Struct(&[
    ("distinctAttribute", &Leaf(Text)),
    ("matchAttribute", &Leaf(Text)),
    ("requests", &ListOf(&Leaf(Text))),
]);

pub static RESOURCE_V1_DEVICE_COUNTER_CONSUMPTION: Shape = Struct(&[
    ("counterSet", &Leaf(Text)),
    ("counters", &MapOf(&RESOURCE_V1_COUNTER)),
]);

pub static RESOURCE_V1_DEVICE_REQUEST: Shape = Struct(&[
    ("exactly", &RESOURCE_V1_EXACT_DEVICE_REQUEST),
    ("firstAvailable", &ListOf(&RESOURCE_V1_DEVICE_SUB_REQUEST)),
    ("name", &Leaf(Text)),
]);

pub static RESOURCE_V1_DEVICE_REQUEST_ALLOCATION_RESULT: Shape = Struct(&[
    ("adminAccess", &Leaf(Boolean)),
    ("bindingConditions", &ListOf(&Leaf(Text))),
    ("bindingFailureConditions", &ListOf(&Leaf(Text))),
    ("consumedCapacity", &MapOf(&Leaf(Quantity))),
    ("device", &Leaf(Text)),
    ("driver", &Leaf(Text)),
    ("pool", &Leaf(Text)),
    ("request", &Leaf(Text)),
    ("shareID", &Leaf(Text)),
    ("tolerations", &ListOf(&RESOURCE_V1_DEVICE_TOLERATION)),
]);

pub static RESOURCE_V1_DEVICE_SELECTOR: Shape = Struct(&[
    ("cel", &RESOURCE_V1_CELDEVICE_SELECTOR),
]);

pub static RESOURCE_V1_DEVICE_SUB_REQUEST: Shape = Struct(&[
    ("allocationMode", &Leaf(Text)),
    ("capacity", &RESOURCE_V1_CAPACITY_REQUIREMENTS),
    ("count", &Leaf(Integer)),
    ("deviceClassName", &Leaf(Text)),
    ("name", &Leaf(Text)),
    ("selectors", &ListOf(&RESOURCE_V1_DEVICE_SELECTOR)),
    ("tolerations", &ListOf(&RESOURCE_V1_DEVICE_TOLERATION)),
]);

pub static RESOURCE_V1_DEVICE_TAINT: Shape = Struct(&[
    ("effect", &Leaf(Text)),
    ("key", &Leaf(Text)),
    ("timeAdded", &Leaf(Text)),
    ("value", &Leaf(Text)),
]);

pub static RESOURCE_V1_DEVICE_TOLERATION: Shape = Struct(&[
    ("effect", &Leaf(Text)),
    ("key", &Leaf(Text)),
    ("operator", &Leaf(Text)),
    ("tolerationSeconds", &Leaf(Integer)),
    ("value", &Leaf(Text)),
]);

pub static RESOURCE_V1_EXACT_DEVICE_REQUEST: Shape = Struct(&[
    ("adminAccess", &Leaf(Boolean)),
    ("allocationMode", &Leaf(Text)),
    ("capacity", &RESOURCE_V1_CAPACITY_REQUIREMENTS),
    ("count", &Leaf(Integer)),
    ("deviceClassName", &Leaf(Text)),
    ("selectors", &ListOf(&RESOURCE_V1_DEVICE_SELECTOR)),
    ("tolerations", &ListOf(&RESOURCE_V1_DEVICE_TOLERATION)),
]);

pub static RESOURCE_V1_NETWORK_DEVICE_DATA: Shape = Struct(&[
    ("hardwareAddress", &Leaf(Text)),
    ("interfaceName", &Leaf(Text)),
    ("ips", &ListOf(&Leaf(Text))),
]);

pub static RESOURCE_V1_NODE_ALLOCATABLE_RESOURCE_MAPPING: Shape = Struct(&[
    ("allocationMultiplier", &Leaf(Quantity)),
    ("capacityKey", &Leaf(Text)),
]);

pub static RESOURCE_V1_OPAQUE_DEVICE_CONFIGURATION: Shape = Struct(&[
    ("driver", &Leaf(Text)),
    ("parameters", &Leaf(Any)),
]);

pub static RESOURCE_V1_RESOURCE_CLAIM: Shape = Struct(&[
    ("apiVersion", &Leaf(Text)),
    ("kind", &Leaf(Text)),
    ("metadata", &META_V1_OBJECT_META),
    ("spec", &RESOURCE_V1_RESOURCE_CLAIM_SPEC),
    ("status", &RESOURCE_V1_RESOURCE_CLAIM_STATUS),
]);

pub static RESOURCE_V1_RESOURCE_CLAIM_CONSUMER_REFERENCE: Shape = Struct(&[
    ("apiGroup", &Leaf(Text)),
    ("name", &Leaf(Text)),
    ("resource", &Leaf(Text)),
    ("uid", &Leaf(Text)),
]);

pub static RESOURCE_V1_RESOURCE_CLAIM_SPEC: Shape = Struct(&[
    ("devices", &RESOURCE_V1_DEVICE_CLAIM),
]);

pub static RESOURCE_V1_RESOURCE_CLAIM_STATUS: Shape = Struct(&[
    ("allocation", &RESOURCE_V1_ALLOCATION_RESULT),
    ("devices", &ListOf(&RESOURCE_V1_ALLOCATED_DEVICE_STATUS)),
    ("reservedFor", &ListOf(&RESOURCE_V1_RESOURCE_CLAIM_CONSUMER_REFERENCE)),
]);

pub static RESOURCE_V1_RESOURCE_CLAIM_TEMPLATE: Shape = Struct(&[
    ("apiVersion", &Leaf(Text)),
    ("kind", &Leaf(Text)),
    ("metadata", &META_V1_OBJECT_META),
    ("spec", &RESOURCE_V1_RESOURCE_CLAIM_TEMPLATE_SPEC),
]);

pub static RESOURCE_V1_RESOURCE_CLAIM_TEMPLATE_SPEC: Shape = Struct(&[
    ("metadata", &META_V1_OBJECT_META),
    ("spec", &RESOURCE_V1_RESOURCE_CLAIM_SPEC),
]);

pub static RESOURCE_V1_RESOURCE_POOL: Shape = Struct(&[
    ("generation", &Leaf(Integer)),
    ("name", &Leaf(Text)),
    ("resourceSliceCount", &Leaf(Integer)),
]);

pub static RESOURCE_V1_RESOURCE_SLICE: Shape = Struct(&[
    ("apiVersion", &Leaf(Text)),
    ("kind", &Leaf(Text)),
    ("metadata", &META_V1_OBJECT_META),
    ("spec", &RESOURCE_V1_RESOURCE_SLICE_SPEC),
]);

pub static RESOURCE_V1_RESOURCE_SLICE_SPEC: Shape = Struct(&[
    ("allNodes", &Leaf(Boolean)),
    ("devices", &ListOf(&RESOURCE_V1_DEVICE)),
    ("driver", &Leaf(Text)),
    ("nodeName", &Leaf(Text)),
    ("nodeSelector", &CORE_V1_NODE_SELECTOR),
    ("perDeviceNodeSelection", &Leaf(Boolean)),
    ("pool", &RESOURCE_V1_RESOURCE_POOL),
    ("sharedCounters", &ListOf(&RESOURCE_V1_COUNTER_SET)),
]);

pub static SCHEDULING_V1_PRIORITY_CLASS: Shape = Struct(&[
    ("apiVersion", &Leaf(Text)),
    ("description", &Leaf(Text)),
    ("globalDefault", &Leaf(Boolean)),
    ("kind", &Leaf(Text)),
    ("metadata", &META_V1_OBJECT_META),
    ("preemptionPolicy", &Leaf(Text)),
    ("value", &Leaf(Integer)),
]);

pub static STORAGE_V1_CSIDRIVER: Shape = Struct(&[
    ("apiVersion", &Leaf(Text)),
    ("kind", &Leaf(Text)),
    ("metadata", &META_V1_OBJECT_META),
    ("spec", &STORAGE_V1_CSIDRIVER_SPEC),
]);

pub static STORAGE_V1_CSIDRIVER_SPEC: Shape = Struct(&[
    ("attachRequired", &Leaf(Boolean)),
    ("fsGroupPolicy", &Leaf(Text)),
    ("nodeAllocatableUpdatePeriodSeconds", &Leaf(Integer)),
    ("podInfoOnMount", &Leaf(Boolean)),
    ("preventPodSchedulingIfMissing", &Leaf(Boolean)),
    ("requiresRepublish", &Leaf(Boolean)),
    ("seLinuxMount", &Leaf(Boolean)),
    ("serviceAccountTokenInSecrets", &Leaf(Boolean)),
    ("storageCapacity", &Leaf(Boolean)),
    ("tokenRequests", &ListOf(&STORAGE_V1_TOKEN_REQUEST)),
    ("volumeLifecycleModes", &ListOf(&Leaf(Text))),
]);

pub static STORAGE_V1_CSINODE: Shape = Struct(&[
    ("apiVersion", &Leaf(Text)),
    ("kind", &Leaf(Text)),
    ("metadata", &META_V1_OBJECT_META),
    ("spec", &STORAGE_V1_CSINODE_SPEC),
]);

pub static STORAGE_V1_CSINODE_DRIVER: Shape = Struct(&[
    ("allocatable", &STORAGE_V1_VOLUME_NODE_RESOURCES),
    ("name", &Leaf(Text)),
    ("nodeID", &Leaf(Text)),
    ("topologyKeys", &ListOf(&Leaf(Text))),
]);

pub static STORAGE_V1_CSINODE_SPEC: Shape = Struct(&[
    ("drivers", &ListOf(&STORAGE_V1_CSINODE_DRIVER)),
]);

pub static STORAGE_V1_CSISTORAGE_CAPACITY: Shape = Struct(&[
    ("apiVersion", &Leaf(Text)),
    ("capacity", &Leaf(Quantity)),
    ("kind", &Leaf(Text)),
    ("maximumVolumeSize", &Leaf(Quantity)),
    ("metadata", &META_V1_OBJECT_META),
    ("nodeTopology", &META_V1_LABEL_SELECTOR),
    ("storageClassName", &Leaf(Text)),
]);

pub static STORAGE_V1_STORAGE_CLASS: Shape = Struct(&[
    ("allowVolumeExpansion", &Leaf(Boolean)),
    ("allowedTopologies", &ListOf(&CORE_V1_TOPOLOGY_SELECTOR_TERM)),
    ("apiVersion", &Leaf(Text)),
    ("kind", &Leaf(Text)),
    ("metadata", &META_V1_OBJECT_META),
    ("mountOptions", &ListOf(&Leaf(Text))),
    ("parameters", &MapOf(&Leaf(Text))),
    ("provisioner", &Leaf(Text)),
    ("reclaimPolicy", &Leaf(Text)),
    ("volumeBindingMode", &Leaf(Text)),
]);

pub static STORAGE_V1_TOKEN_REQUEST: Shape = Struct(&[
    ("audience", &Leaf(Text)),
    ("expirationSeconds", &Leaf(Integer)),
]);

pub static STORAGE_V1_VOLUME_ATTACHMENT: Shape = Struct(&[
    ("apiVersion", &Leaf(Text)),
    ("kind", &Leaf(Text)),
    ("metadata", &META_V1_OBJECT_META),
    ("spec", &STORAGE_V1_VOLUME_ATTACHMENT_SPEC),
    ("status", &STORAGE_V1_VOLUME_ATTACHMENT_STATUS),
]);

pub static STORAGE_V1_VOLUME_ATTACHMENT_SOURCE: Shape = Struct(&[
    ("inlineVolumeSpec", &CORE_V1_PERSISTENT_VOLUME_SPEC),
    ("persistentVolumeName", &Leaf(Text)),
]);

pub static STORAGE_V1_VOLUME_ATTACHMENT_SPEC: Shape = Struct(&[
    ("attacher", &Leaf(Text)),
    ("nodeName", &Leaf(Text)),
    ("source", &STORAGE_V1_VOLUME_ATTACHMENT_SOURCE),
]);

pub static STORAGE_V1_VOLUME_ATTACHMENT_STATUS: Shape = Struct(&[
    ("attachError", &STORAGE_V1_VOLUME_ERROR),
    ("attached", &Leaf(Boolean)),
    ("attachmentMetadata", &MapOf(&Leaf(Text))),
    ("detachError", &STORAGE_V1_VOLUME_ERROR),
]);

pub static STORAGE_V1_VOLUME_ATTRIBUTES_CLASS: Shape = Struct(&[
    ("apiVersion", &Leaf(Text)),
    ("driverName", &Leaf(Text)),
    ("kind", &Leaf(Text)),
    ("metadata", &META_V1_OBJECT_META),
    ("parameters", &MapOf(&Leaf(Text))),
]);

pub static STORAGE_V1_VOLUME_ERROR: Shape = Struct(&[
    ("errorCode", &Leaf(Integer)),
    ("message", &Leaf(Text)),
    ("time", &Leaf(Text)),
]);

pub static STORAGE_V1_VOLUME_NODE_RESOURCES: Shape = Struct(&[
    ("count", &Leaf(Integer)),
]);

pub static APIEXTENSIONS_V1_CUSTOM_RESOURCE_COLUMN_DEFINITION: Shape = Struct(&[
    ("description", &Leaf(Text)),
    ("format", &Leaf(Text)),
    ("jsonPath", &Leaf(Text)),
    ("name", &Leaf(Text)),
    ("priority", &Leaf(Integer)),
    ("type", &Leaf(Text)),
]);

pub static APIEXTENSIONS_V1_CUSTOM_RESOURCE_CONVERSION: Shape = Struct(&[
    ("strategy", &Leaf(Text)),
    ("webhook", &APIEXTENSIONS_V1_WEBHOOK_CONVERSION),
]);

pub static APIEXTENSIONS_V1_CUSTOM_RESOURCE_DEFINITION: Shape = Struct(&[
    ("apiVersion", &Leaf(Text)),
    ("kind", &Leaf(Text)),
    ("metadata", &META_V1_OBJECT_META),
    ("spec", &APIEXTENSIONS_V1_CUSTOM_RESOURCE_DEFINITION_SPEC),
    ("status", &APIEXTENSIONS_V1_CUSTOM_RESOURCE_DEFINITION_STATUS),
]);

pub static APIEXTENSIONS_V1_CUSTOM_RESOURCE_DEFINITION_CONDITION: Shape = Struct(&[
    ("lastTransitionTime", &Leaf(Text)),
    ("message", &Leaf(Text)),
    ("observedGeneration", &Leaf(Integer)),
    ("reason", &Leaf(Text)),
    ("status", &Leaf(Text)),
    ("type", &Leaf(Text)),
]);

pub static APIEXTENSIONS_V1_CUSTOM_RESOURCE_DEFINITION_NAMES: Shape = Struct(&[
    ("categories", &ListOf(&Leaf(Text))),
    ("kind", &Leaf(Text)),
    ("listKind", &Leaf(Text)),
    ("plural", &Leaf(Text)),
    ("shortNames", &ListOf(&Leaf(Text))),
    ("singular", &Leaf(Text)),
]);

pub static APIEXTENSIONS_V1_CUSTOM_RESOURCE_DEFINITION_SPEC: Shape = Struct(&[
    ("conversion", &APIEXTENSIONS_V1_CUSTOM_RESOURCE_CONVERSION),
    ("group", &Leaf(Text)),
    ("names", &APIEXTENSIONS_V1_CUSTOM_RESOURCE_DEFINITION_NAMES),
    ("preserveUnknownFields", &Leaf(Boolean)),
    ("scope", &Leaf(Text)),
    ("versions", &ListOf(&APIEXTENSIONS_V1_CUSTOM_RESOURCE_DEFINITION_VERSION)),
]);

pub static APIEXTENSIONS_V1_CUSTOM_RESOURCE_DEFINITION_STATUS: Shape = Struct(&[
    ("acceptedNames", &APIEXTENSIONS_V1_CUSTOM_RESOURCE_DEFINITION_NAMES),
    ("conditions", &ListOf(&APIEXTENSIONS_V1_CUSTOM_RESOURCE_DEFINITION_CONDITION)),
    ("observedGeneration", &Leaf(Integer)),
    ("storedVersions", &ListOf(&Leaf(Text))),
]);

pub static APIEXTENSIONS_V1_CUSTOM_RESOURCE_DEFINITION_VERSION: Shape = Struct(&[
    ("additionalPrinterColumns", &ListOf(&APIEXTENSIONS_V1_CUSTOM_RESOURCE_COLUMN_DEFINITION)),
    ("deprecated", &Leaf(Boolean)),
    ("deprecationWarning", &Leaf(Text)),
    ("name", &Leaf(Text)),
    ("schema", &APIEXTENSIONS_V1_CUSTOM_RESOURCE_VALIDATION),
    ("selectableFields", &ListOf(&APIEXTENSIONS_V1_SELECTABLE_FIELD)),
    ("served", &Leaf(Boolean)),
    ("storage", &Leaf(Boolean)),
    ("subresources", &APIEXTENSIONS_V1_CUSTOM_RESOURCE_SUBRESOURCES),
]);

pub static APIEXTENSIONS_V1_CUSTOM_RESOURCE_SUBRESOURCE_SCALE: Shape = Struct(&[
    ("labelSelectorPath", &Leaf(Text)),
    ("specReplicasPath", &Leaf(Text)),
    ("statusReplicasPath", &Leaf(Text)),
]);

pub static APIEXTENSIONS_V1_CUSTOM_RESOURCE_SUBRESOURCES: Shape = Struct(&[
    ("scale", &APIEXTENSIONS_V1_CUSTOM_RESOURCE_SUBRESOURCE_SCALE),
    ("status", &Leaf(Any)),
]);

pub static APIEXTENSIONS_V1_CUSTOM_RESOURCE_VALIDATION: Shape = Struct(&[
    ("openAPIV3Schema", &APIEXTENSIONS_V1_JSONSCHEMA_PROPS),
]);

pub static APIEXTENSIONS_V1_EXTERNAL_DOCUMENTATION: Shape = Struct(&[
    ("description", &Leaf(Text)),
    ("url", &Leaf(Text)),
]);

pub static APIEXTENSIONS_V1_JSONSCHEMA_PROPS: Shape = Struct(&[
    ("$ref", &Leaf(Text)),
    ("$schema", &Leaf(Text)),
    ("additionalItems", &Leaf(Any)),
    ("additionalProperties", &Leaf(Any)),
    ("allOf", &ListOf(&APIEXTENSIONS_V1_JSONSCHEMA_PROPS)),
    ("anyOf", &ListOf(&APIEXTENSIONS_V1_JSONSCHEMA_PROPS)),
    ("default", &Leaf(Any)),
    ("definitions", &MapOf(&APIEXTENSIONS_V1_JSONSCHEMA_PROPS)),
    ("dependencies", &MapOf(&Leaf(Any))),
    ("description", &Leaf(Text)),
    ("enum", &ListOf(&Leaf(Any))),
    ("example", &Leaf(Any)),
    ("exclusiveMaximum", &Leaf(Boolean)),
    ("exclusiveMinimum", &Leaf(Boolean)),
    ("externalDocs", &APIEXTENSIONS_V1_EXTERNAL_DOCUMENTATION),
    ("format", &Leaf(Text)),
    ("id", &Leaf(Text)),
    ("items", &Leaf(Any)),
    ("maxItems", &Leaf(Integer)),
    ("maxLength", &Leaf(Integer)),
    ("maxProperties", &Leaf(Integer)),
    ("maximum", &Leaf(Number)),
    ("minItems", &Leaf(Integer)),
    ("minLength", &Leaf(Integer)),
    ("minProperties", &Leaf(Integer)),
    ("minimum", &Leaf(Number)),
    ("multipleOf", &Leaf(Number)),
    ("not", &APIEXTENSIONS_V1_JSONSCHEMA_PROPS),
    ("nullable", &Leaf(Boolean)),
    ("oneOf", &ListOf(&APIEXTENSIONS_V1_JSONSCHEMA_PROPS)),
    ("pattern", &Leaf(Text)),
    ("patternProperties", &MapOf(&APIEXTENSIONS_V1_JSONSCHEMA_PROPS)),
    ("properties", &MapOf(&APIEXTENSIONS_V1_JSONSCHEMA_PROPS)),
    ("required", &ListOf(&Leaf(Text))),
    ("title", &Leaf(Text)),
    ("type", &Leaf(Text)),
    ("uniqueItems", &Leaf(Boolean)),
    ("x-kubernetes-embedded-resource", &Leaf(Boolean)),
    ("x-kubernetes-int-or-string", &Leaf(Boolean)),
    ("x-kubernetes-list-map-keys", &ListOf(&Leaf(Text))),
    ("x-kubernetes-list-type", &Leaf(Text)),
    ("x-kubernetes-map-type", &Leaf(Text)),
    ("x-kubernetes-preserve-unknown-fields", &Leaf(Boolean)),
    ("x-kubernetes-validations", &ListOf(&APIEXTENSIONS_V1_VALIDATION_RULE)),
]);

pub static APIEXTENSIONS_V1_SELECTABLE_FIELD: Shape = Struct(&[
    ("jsonPath", &Leaf(Text)),
]);

pub static APIEXTENSIONS_V1_SERVICE_REFERENCE: Shape = Struct(&[
    ("name", &Leaf(Text)),
    ("namespace", &Leaf(Text)),
    ("path", &Leaf(Text)),
    ("port", &Leaf(Integer)),
]);

pub static APIEXTENSIONS_V1_VALIDATION_RULE: Shape = Struct(&[
    ("fieldPath", &Leaf(Text)),
    ("message", &Leaf(Text)),
    ("messageExpression", &Leaf(Text)),
    ("optionalOldSelf", &Leaf(Boolean)),
    ("reason", &Leaf(Text)),
    ("rule", &Leaf(Text)),
]);

pub static APIEXTENSIONS_V1_WEBHOOK_CLIENT_CONFIG: Shape = Struct(&[
    ("caBundle", &Leaf(Bytes)),
    ("service", &APIEXTENSIONS_V1_SERVICE_REFERENCE),
    ("url", &Leaf(Text)),
]);

pub static APIEXTENSIONS_V1_WEBHOOK_CONVERSION: Shape = Struct(&[
    ("clientConfig", &APIEXTENSIONS_V1_WEBHOOK_CLIENT_CONFIG),
    ("conversionReviewVersions", &ListOf(&Leaf(Text))),
]);

pub static META_V1_CONDITION: Shape = Struct(&[
    ("lastTransitionTime", &Leaf(Text)),
    ("message", &Leaf(Text)),
    ("observedGeneration", &Leaf(Integer)),
    ("reason", &Leaf(Text)),
    ("status", &Leaf(Text)),
    ("type", &Leaf(Text)),
]);

pub static META_V1_LABEL_SELECTOR: Shape = Struct(&[
    ("matchExpressions", &ListOf(&META_V1_LABEL_SELECTOR_REQUIREMENT)),
    ("matchLabels", &MapOf(&Leaf(Text))),
]);

pub static META_V1_LABEL_SELECTOR_REQUIREMENT: Shape = Struct(&[
    ("key", &Leaf(Text)),
    ("operator", &Leaf(Text)),
    ("values", &ListOf(&Leaf(Text))),
]);

pub static META_V1_MANAGED_FIELDS_ENTRY: Shape = Struct(&[
    ("apiVersion", &Leaf(Text)),
    ("fieldsType", &Leaf(Text)),
    ("fieldsV1", &Leaf(Any)),
    ("manager", &Leaf(Text)),
    ("operation", &Leaf(Text)),
    ("subresource", &Leaf(Text)),
    ("time", &Leaf(Text)),
]);

pub static META_V1_OBJECT_META: Shape = Struct(&[
    ("annotations", &MapOf(&Leaf(Text))),
    ("creationTimestamp", &Leaf(Text)),
    ("deletionGracePeriodSeconds", &Leaf(Integer)),
    ("deletionTimestamp", &Leaf(Text)),
    ("finalizers", &ListOf(&Leaf(Text))),
    ("generateName", &Leaf(Text)),
    ("generation", &Leaf(Integer)),
    ("labels", &MapOf(&Leaf(Text))),
    ("managedFields", &ListOf(&META_V1_MANAGED_FIELDS_ENTRY)),
    ("name", &Leaf(Text)),
    ("namespace", &Leaf(Text)),
    ("ownerReferences", &ListOf(&META_V1_OWNER_REFERENCE)),
    ("resourceVersion", &Leaf(Text)),
    ("selfLink", &Leaf(Text)),
    ("uid", &Leaf(Text)),
]);

pub static META_V1_OWNER_REFERENCE: Shape = Struct(&[
    ("apiVersion", &Leaf(Text)),
    ("blockOwnerDeletion", &Leaf(Boolean)),
    ("controller", &Leaf(Boolean)),
    ("kind", &Leaf(Text)),
    ("name", &Leaf(Text)),
    ("uid", &Leaf(Text)),
]);

pub static APIREGISTRATION_V1_APISERVICE: Shape = Struct(&[
    ("apiVersion", &Leaf(Text)),
    ("kind", &Leaf(Text)),
    ("metadata", &META_V1_OBJECT_META),
    ("spec", &APIREGISTRATION_V1_APISERVICE_SPEC),
    ("status", &APIREGISTRATION_V1_APISERVICE_STATUS),
]);

pub static APIREGISTRATION_V1_APISERVICE_CONDITION: Shape = Struct(&[
    ("lastTransitionTime", &Leaf(Text)),
    ("message", &Leaf(Text)),
    ("reason", &Leaf(Text)),
    ("status", &Leaf(Text)),
    ("type", &Leaf(Text)),
]);

pub static APIREGISTRATION_V1_APISERVICE_SPEC: Shape = Struct(&[
    ("caBundle", &Leaf(Bytes)),
    ("group", &Leaf(Text)),
    ("groupPriorityMinimum", &Leaf(Integer)),
    ("insecureSkipTLSVerify", &Leaf(Boolean)),
    ("service", &APIREGISTRATION_V1_SERVICE_REFERENCE),
    ("version", &Leaf(Text)),
    ("versionPriority", &Leaf(Integer)),
]);

pub static APIREGISTRATION_V1_APISERVICE_STATUS: Shape = Struct(&[
    ("conditions", &ListOf(&APIREGISTRATION_V1_APISERVICE_CONDITION)),
]);

pub static APIREGISTRATION_V1_SERVICE_REFERENCE: Shape = Struct(&[
    ("name", &Leaf(Text)),
    ("namespace", &Leaf(Text)),
    ("port", &Leaf(Integer)),
]);
