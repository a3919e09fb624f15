use constcat::concat_slices;
use pitfall_sdk::prelude::*;

use crate::consumer::Consumer;
use crate::references;
use crate::rules::{
    hook_order, impossible_name, missing_claim, missing_class, missing_config, missing_key,
    missing_object, missing_service_account, reserved_priority_class, unknown_sub_path,
    unusable_pull_secret,
};
use crate::target::Target;

pub const DECLARATION: Declaration = Declaration {
    id: "missing-references",
    summary: "Names and keys that lead nowhere",
    // The settings can give any custom resource a reference.
    judges: Kinds::Any,
    routes: &[pitfall_workloads::ROUTE, pitfall_workloads::ROLLOUT_ROUTE],
    lookups: concat_slices!([Lookup]: Consumer::LOOKUPS, Target::LOOKUPS, references::LOOKUPS),
    codes: &[
        missing_key::CODE,
        missing_config::CODE,
        missing_claim::CODE,
        missing_service_account::CODE,
        missing_class::CODE,
        missing_object::CODE,
        impossible_name::CODE,
        reserved_priority_class::CODE,
        unknown_sub_path::CODE,
        hook_order::CODE,
        unusable_pull_secret::CODE,
    ],
    symptoms: SYMPTOMS,
    defers_to_patches: true,
    ..Declaration::DEFAULT
};

const AUDIT: &str = "pitfall audit --policy missing-references";
const CHECK: &str = "pitfall check . --policy missing-references";
const WARNINGS: &str = "kubectl get events -A --field-selector type=Warning";
const CREATE_FAILURES: &str = "kubectl get events -A --field-selector reason=FailedCreate";

const FIX_KEY: &str =
    "Name a key that exists, add the key, or set optional: true. The kubelet retries by itself.";
const FIX_NAME: &str = "Correct the name, or create the object in the pod's namespace.";

const SYMPTOMS: &[Symptom] = &[
    Symptom {
        fragments: &["couldn't find key", "in Secret"],
        example: "Error: couldn't find key postgresql-password in Secret shop/db",
        cause: "The Secret exists, and lacks the key that a variable asks for. Keys are \
                case-sensitive.",
        confirm: &[CHECK, WARNINGS],
        fix: FIX_KEY,
    },
    Symptom {
        fragments: &["couldn't find key", "in ConfigMap"],
        example: "Error: couldn't find key mode in ConfigMap shop/web",
        cause: "The ConfigMap exists, and its data lacks the key that a variable asks for. \
                Variables do not read binaryData.",
        confirm: &[AUDIT, WARNINGS],
        fix: FIX_KEY,
    },
    Symptom {
        fragments: &["references non-existent", "key"],
        example: "MountVolume.SetUp failed for volume \"config\" : configmap references \
                  non-existent config key: redis-config",
        cause: "One of the volume's items asks for a key that the ConfigMap or Secret lacks.",
        confirm: &[AUDIT, CHECK],
        fix: FIX_KEY,
    },
    Symptom {
        fragments: &["MountVolume.SetUp failed for volume", ": configmap", "not found"],
        example: "MountVolume.SetUp failed for volume \"config\" : configmap \"web-config\" not found",
        cause: "The pod's namespace has no ConfigMap of that name, so the pod stays in \
                ContainerCreating.",
        confirm: &[AUDIT, "kubectl get configmaps -A"],
        fix: FIX_NAME,
    },
    Symptom {
        fragments: &["MountVolume.SetUp failed for volume", ": secret", "not found"],
        example: "MountVolume.SetUp failed for volume \"tls\" : secret \"web-tls\" not found",
        cause: "The pod's namespace has no Secret of that name. If a Certificate or an \
                ExternalSecret should make it, that one is not ready.",
        confirm: &[CHECK, AUDIT],
        fix: FIX_NAME,
    },
    Symptom {
        fragments: &["Error: secret", "not found"],
        example: "Error: secret \"board\" not found",
        cause: "A variable comes from a Secret that the pod's namespace does not have.",
        confirm: &[CHECK, WARNINGS],
        fix: FIX_NAME,
    },
    Symptom {
        fragments: &["Error: configmap", "not found"],
        example: "Error: configmap \"settings\" not found",
        cause: "A variable comes from a ConfigMap that the pod's namespace does not have.",
        confirm: &[AUDIT, WARNINGS],
        fix: FIX_NAME,
    },
    Symptom {
        fragments: &["CreateContainerConfigError"],
        example: "web-6d4cf56db6-x2k8p   0/1   CreateContainerConfigError   0   4m",
        cause: "The kubelet cannot put the container's settings together. Most often a variable \
                names a ConfigMap, Secret or key that is not there. The pod's events say which.",
        confirm: &[WARNINGS, AUDIT],
        fix: "Correct the name or key that the event gives, or create it.",
    },
    Symptom {
        fragments: &["persistentvolumeclaim \"", "\" not found"],
        example: "0/3 nodes are available: persistentvolumeclaim \"data\" not found.",
        cause: "A volume names a claim that the pod's namespace does not have, so the pod is not \
                scheduled.",
        confirm: &[AUDIT, "kubectl get persistentvolumeclaims -A"],
        fix: FIX_NAME,
    },
    Symptom {
        fragments: &["error looking up service account", "not found"],
        example: "Error creating: pods \"cleanup-\" is forbidden: error looking up service account \
                  shop/cleanup: serviceaccount \"cleanup\" not found",
        cause: "The template names a ServiceAccount that does not exist, so no pod is created. A \
                Helm hook runs before the chart's ordinary objects exist.",
        confirm: &[AUDIT, CREATE_FAILURES],
        fix: "Correct the name, or create the account. For a hook, make the account a hook with a \
              lower weight.",
    },
    Symptom {
        fragments: &["no PriorityClass with name", "was found"],
        example: "pods \"web-\" is forbidden: no PriorityClass with name critical was found",
        cause: "The template names a PriorityClass that does not exist, so no pod is created.",
        confirm: &[AUDIT, "kubectl get priorityclasses"],
        fix: "Correct the name, or create the class. Names that start with system- are reserved.",
    },
    Symptom {
        fragments: &["pod rejected: RuntimeClass", "not found"],
        example: "pods \"web-\" is forbidden: pod rejected: RuntimeClass \"gvisor\" not found",
        cause: "The template names a RuntimeClass that does not exist, so no pod is created.",
        confirm: &[AUDIT, "kubectl get runtimeclasses"],
        fix: "Correct the name, or create the class.",
    },
    Symptom {
        fragments: &["read /", ": is a directory"],
        example: "read /etc/web/app.yaml: is a directory",
        cause: "If that path is a mount with a subPath, the subPath is none of the volume's files, \
                and the kubelet made an empty directory in its place.",
        confirm: &[AUDIT, CHECK],
        fix: "Give subPath a key of the ConfigMap or Secret or, where the volume has items, an \
              item's path.",
    },
    Symptom {
        fragments: &["unable to parse auth field"],
        example: "unable to parse auth field, must be formatted as base64(username:password)",
        cause: "An auth in one pull Secret is not the base64 of user:password, which fails all the \
                pull Secrets of the pod.",
        confirm: &[CHECK],
        fix: "Make the Secret anew with kubectl create secret docker-registry.",
    },
];
