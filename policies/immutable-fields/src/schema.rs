//! What a comparison needs to know of the fields beneath an immutable one.
//!
//! The tables name a field by the last keys of its path, without list indices.

use pitfall_sdk::text::is_placeholder;
use pitfall_sdk::{Path, Segment};
use serde_json::Value;

use crate::scalar;

/// What the API server writes into a field that is left out.
const DEFAULTS: &[(&str, &str)] = &[
    ("azureDisk.cachingMode", "ReadWrite"),
    ("azureDisk.fsType", "ext4"),
    ("azureDisk.kind", "Shared"),
    ("defaultMode", "420"),
    ("failureThreshold", "3"),
    ("fieldRef.apiVersion", "v1"),
    ("httpGet.path", "/"),
    ("httpGet.scheme", "HTTP"),
    ("iscsi.iscsiInterface", "default"),
    ("onPodConditions.status", "True"),
    ("periodSeconds", "10"),
    ("ports.protocol", "TCP"),
    ("preemptionPolicy", "PreemptLowerPriority"),
    ("rbd.keyring", "/etc/ceph/keyring"),
    ("rbd.pool", "rbd"),
    ("rbd.user", "admin"),
    ("reclaimPolicy", "Delete"),
    ("resourceFieldRef.divisor", "0"),
    ("roleRef.apiGroup", "rbac.authorization.k8s.io"),
    ("serviceAccountToken.expirationSeconds", "3600"),
    ("spec.completionMode", "NonIndexed"),
    ("spec.completions", "1"),
    ("spec.dnsPolicy", "ClusterFirst"),
    ("spec.podManagementPolicy", "OrderedReady"),
    ("spec.schedulerName", "default-scheduler"),
    ("spec.terminationGracePeriodSeconds", "30"),
    ("spec.volumeMode", "Filesystem"),
    ("successThreshold", "1"),
    ("terminationMessagePath", "/dev/termination-log"),
    ("terminationMessagePolicy", "File"),
    ("timeoutSeconds", "1"),
    ("type", "Opaque"),
    ("volumeBindingMode", "Immediate"),
];

/// The fields in which `false`, 0 or "" is not the same as nothing.
const ZERO_COUNTS: &[&str] = &[
    "allowPrivilegeEscalation",
    "automountServiceAccountToken",
    "backoffLimitPerIndex",
    "enableServiceLinks",
    "fsGroup",
    "hostUsers",
    "privileged",
    "readOnlyRootFilesystem",
    "runAsGroup",
    "runAsNonRoot",
    "runAsUser",
    "storageClassName",
    "terminationGracePeriodSeconds",
];

/// The objects whose keys are the user's.
const MAPS: &[&str] = &[
    "annotations",
    "binaryData",
    "data",
    "labels",
    "limits",
    "matchLabels",
    "nodeSelector",
    "options",
    "overhead",
    "parameters",
    "requests",
    "volumeAttributes",
];

/// The lists that an apply merges item by item, each with the field that names an item.
const MERGE_KEYS: &[(&str, &str)] = &[
    ("containers", "name"),
    ("env", "name"),
    ("hostAliases", "ip"),
    ("imagePullSecrets", "name"),
    ("initContainers", "name"),
    ("ports", "containerPort"),
    ("volumeDevices", "devicePath"),
    ("volumeMounts", "mountPath"),
    ("volumes", "name"),
];

const CONTAINER: &str = "args command env envFrom image imagePullPolicy lifecycle livenessProbe name \
    ports readinessProbe resizePolicy resources restartPolicy securityContext startupProbe stdin \
    stdinOnce terminationMessagePath terminationMessagePolicy tty volumeDevices volumeMounts \
    workingDir";
const CONTAINER_SECURITY: &str = "allowPrivilegeEscalation appArmorProfile capabilities privileged \
    procMount readOnlyRootFilesystem runAsGroup runAsNonRoot runAsUser seLinuxOptions \
    seccompProfile windowsOptions";

/// The fields that are compared, in the objects where manifests often have others. The API server
/// drops a misplaced field, so it is no change. The first row that fits counts.
const COMPARED_FIELDS: &[(&str, &str)] = &[
    ("containers", CONTAINER),
    ("initContainers", CONTAINER),
    ("containers.securityContext", CONTAINER_SECURITY),
    ("initContainers.securityContext", CONTAINER_SECURITY),
    (
        "spec.securityContext",
        "appArmorProfile fsGroup fsGroupChangePolicy runAsGroup runAsNonRoot runAsUser \
         seLinuxOptions seccompProfile supplementalGroups sysctls windowsOptions",
    ),
    (
        "template.spec",
        "activeDeadlineSeconds affinity automountServiceAccountToken containers dnsConfig \
         dnsPolicy enableServiceLinks hostAliases hostIPC hostNetwork hostPID hostUsers hostname \
         imagePullSecrets initContainers nodeName nodeSelector os overhead preemptionPolicy \
         priority priorityClassName readinessGates resourceClaims restartPolicy runtimeClassName \
         schedulerName schedulingGates securityContext serviceAccountName setHostnameAsFQDN \
         shareProcessNamespace subdomain terminationGracePeriodSeconds tolerations \
         topologySpreadConstraints volumes",
    ),
    ("template", "metadata spec"),
    ("metadata", "annotations labels name namespace"),
    ("resources", "claims limits requests"),
    ("roleRef", "apiGroup kind name"),
    ("selector", "matchExpressions matchLabels"),
    ("volumeClaimTemplates", "metadata spec"),
    (
        "volumeClaimTemplates.spec",
        "accessModes dataSource dataSourceRef resources selector storageClassName volumeMode \
         volumeName",
    ),
    // A volume's Secrets for expansion may be added later.
    ("spec.csi", "driver fsType readOnly volumeAttributes volumeHandle"),
];

/// The keys of a path, from the last to the first.
pub fn keys_backwards(path: &Path) -> impl Iterator<Item = &str> {
    path.segments().iter().rev().filter_map(|segment| match segment {
        Segment::Key(key) => Some(key.as_str()),
        Segment::Index(_) => None,
    })
}

pub fn ends_with(path: &Path, dotted: &str) -> bool {
    let mut keys = keys_backwards(path);
    dotted.rsplit('.').all(|wanted| keys.next() == Some(wanted))
}

fn row(table: &[(&str, &'static str)], path: &Path) -> Option<&'static str> {
    table.iter().find(|(field, _)| ends_with(path, field)).map(|(_, value)| *value)
}

pub fn is_map(path: &Path) -> bool {
    MAPS.iter().any(|map| ends_with(path, map))
}

pub fn merge_key(list: &Path) -> Option<&'static str> {
    row(MERGE_KEYS, list)
}

pub fn is_compared(object: &Path, field: &str) -> bool {
    row(COMPARED_FIELDS, object).is_none_or(|fields| fields.split(' ').any(|known| known == field))
}

/// Whether the API server would store the same with the field left out of `parent`.
pub fn is_unset(path: &Path, value: &Value, parent: &Value) -> bool {
    match value {
        Value::Null => true,
        Value::Array(items) => items.is_empty(),
        Value::Object(entries) if is_map(path) => entries.values().all(Value::is_null),
        Value::Object(fields) => fields
            .iter()
            .all(|(key, field)| !is_compared(path, key) || is_unset(&path.at(key), field, value)),
        _ if is_zero(value) => !ZERO_COUNTS.iter().any(|field| ends_with(path, field)),
        _ if ends_with(path, "imagePullPolicy") => is_default_pull_policy(value, &parent["image"]),
        _ if ends_with(path, "image.pullPolicy") => {
            is_default_pull_policy(value, &parent["reference"])
        }
        _ => row(DEFAULTS, path).is_some_and(|default| scalar::text(value) == default),
    }
}

fn is_zero(value: &Value) -> bool {
    *value == false || *value == 0 || *value == ""
}

fn is_default_pull_policy(policy: &Value, image: &Value) -> bool {
    let image = image.as_str().unwrap_or_default();
    let (name, digest) = image.split_once('@').unwrap_or((image, ""));
    let tag = name.rsplit('/').next().and_then(|last| last.split_once(':')).map(|(_, tag)| tag);
    let is_latest = tag.map_or(digest.is_empty(), |tag| tag == "latest");
    is_placeholder(image) || *policy == if is_latest { "Always" } else { "IfNotPresent" }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn the_default_pull_policy_follows_the_tag() {
        for (image, policy) in [
            ("web", "Always"),
            ("registry:5000/web", "Always"),
            ("web:latest@sha256:ab", "Always"),
            ("web:1.0", "IfNotPresent"),
            ("web@sha256:ab", "IfNotPresent"),
        ] {
            for tried in ["Always", "IfNotPresent", "Never"] {
                let is_default = is_default_pull_policy(&json!(tried), &json!(image));
                assert_eq!(is_default, tried == policy, "{image} {tried}");
            }
        }
    }
}
