//! What is known of the selectors of particular APIs. Any other API may do as it likes.

use crate::place::Manifest;

pub const KYVERNO: &str = "kyverno.io";

/// Their controllers parse selectors with Kubernetes' own library.
const KUBERNETES_SELECTORS: &[&str] = &[
    "argoproj.io",
    "cilium.io",
    "coreos.com",
    "elastic.co",
    "external-secrets.io",
    "fleet.cattle.io",
    "fluxcd.io",
    "gatekeeper.sh",
    "isovalent.com",
    "k8s.io",
    "knative.dev",
    "kubevirt.io",
    "kubewarden.io",
    KYVERNO,
    "metallb.io",
    "monitoring.rhobs",
    "mysql.oracle.com",
    "open-cluster-management.io",
    "openshift.io",
    "tekton.dev",
    "velero.io",
    "victoriametrics.com",
    "x-k8s.io",
];

/// They take more than labels can hold: wildcards and anchors, a source before the key
/// (`k8s:app`), lists of container names, `namespace/name`.
const WIDER_SYNTAX: &[&str] =
    &[KYVERNO, "cilium.io", "isovalent.com", "kubearmor.com", "kasten.io"];

pub fn is_listed(manifest: Manifest) -> bool {
    has_kubernetes_selectors(manifest) || has_wider_syntax(manifest)
}

pub fn has_kubernetes_selectors(manifest: Manifest) -> bool {
    manifest.is_built_in() || KUBERNETES_SELECTORS.iter().any(|domain| manifest.is_from(domain))
}

pub fn has_wider_syntax(manifest: Manifest) -> bool {
    WIDER_SYNTAX.iter().any(|domain| manifest.is_from(domain))
        // Its selectors also filter generated parameters, such as URLs and paths.
        || (manifest.group, manifest.kind) == ("argoproj.io", "ApplicationSet")
}

/// Whether the field `key` holds one selector. Some APIs keep a list under such a name.
pub fn has_one_selector_at(manifest: Manifest, key: &str) -> bool {
    let is_selector = key == "selector" || key.ends_with("Selector");
    match manifest.group {
        _ if manifest.is_built_in() => is_selector,
        "machineconfiguration.openshift.io"
        | "monitoring.coreos.com"
        | "monitoring.rhobs"
        | "policy.networking.k8s.io" => is_selector,
        "constraints.gatekeeper.sh" | "mutations.gatekeeper.sh" | "velero.io" => {
            matches!(key, "labelSelector" | "namespaceSelector")
        }
        "policies.kubewarden.io" | "policies.kyverno.io" => {
            matches!(key, "namespaceSelector" | "objectSelector")
        }
        KYVERNO | "operator.victoriametrics.com" => matches!(key, "selector" | "namespaceSelector"),
        "networking.istio.io" | "security.istio.io" => {
            matches!(key, "selector" | "workloadSelector")
        }
        "argoproj.io" => manifest.kind == "Rollout" && key == "selector",
        "cilium.io" => key == "endpointSelector",
        "hive.openshift.io" => key == "clusterDeploymentSelector",
        _ => false,
    }
}
