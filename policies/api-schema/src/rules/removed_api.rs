use pitfall_sdk::origin::Completeness;
use pitfall_sdk::prelude::*;
use pitfall_sources::Facts;
use serde_json::Value;

use crate::dialect;

pub const CODE: Code =
    Code::deny("removed-api", "Kubernetes no longer serves the kind in this `apiVersion`.")
        .only_in(super::FILES)
        .evidence(Evidence::Reproduced);

/// The oldest release that Pitfall supports.
const OLDEST: Version = Version::new(1, 28);

/// Without a cluster, Helm tells a chart of no version of this group, not even the current one.
const UNKNOWN_TO_HELM: &str = "apiregistration.k8s.io";

pub struct Removal {
    api_versions: &'static [&'static str],
    kinds: &'static [&'static str],
    /// The first release without it.
    release: Version,
    remedy: &'static str,
}

const fn removed(
    minor: u16,
    api_versions: &'static [&'static str],
    kinds: &'static [&'static str],
    remedy: &'static str,
) -> Removal {
    Removal { api_versions, kinds, release: Version::new(1, minor), remedy }
}

const RBAC: &[&str] = &["ClusterRole", "ClusterRoleBinding", "Role", "RoleBinding"];
const FLOW_CONTROL: &[&str] = &["FlowSchema", "PriorityLevelConfiguration"];

const USE_POD_SECURITY: &str = "Remove it, and label the namespace for Pod Security Admission.";
const USE_AUTOSCALING: &str = "Write autoscaling/v2, where each metric has its value under target.";
const USE_FLOW_CONTROL: &str = "Write flowcontrol.apiserver.k8s.io/v1, where \
    assuredConcurrencyShares is nominalConcurrencyShares.";

#[rustfmt::skip]
const REMOVALS: &[Removal] = &[
    removed(16, &["extensions/v1beta1", "apps/v1beta1", "apps/v1beta2"],
        &["DaemonSet", "Deployment", "ReplicaSet", "StatefulSet"],
        "Write apps/v1, which requires spec.selector."),
    removed(16, &["extensions/v1beta1"], &["NetworkPolicy"], "Write networking.k8s.io/v1."),
    removed(16, &["extensions/v1beta1"], &["PodSecurityPolicy"], USE_POD_SECURITY),
    removed(20, &["settings.k8s.io/v1alpha1"], &["PodPreset"],
        "Remove it, and put its variables and volumes into the pod templates."),
    removed(21, &["batch/v2alpha1"], &["CronJob"], "Write batch/v1."),
    removed(22, &["admissionregistration.k8s.io/v1beta1"],
        &["MutatingWebhookConfiguration", "ValidatingWebhookConfiguration"],
        "Write admissionregistration.k8s.io/v1, which requires sideEffects and \
         admissionReviewVersions. Set failurePolicy too, as its default becomes Fail."),
    removed(22, &["apiextensions.k8s.io/v1beta1"], &["CustomResourceDefinition"],
        "Write apiextensions.k8s.io/v1, which requires a schema in each of spec.versions."),
    removed(22, &["apiregistration.k8s.io/v1beta1"], &["APIService"],
        "Write apiregistration.k8s.io/v1."),
    removed(22, &["certificates.k8s.io/v1beta1"], &["CertificateSigningRequest"],
        "Write certificates.k8s.io/v1, which requires signerName and usages."),
    removed(22, &["coordination.k8s.io/v1beta1"], &["Lease"], "Write coordination.k8s.io/v1."),
    removed(22, &["extensions/v1beta1", "networking.k8s.io/v1beta1"], &["Ingress"],
        "Write networking.k8s.io/v1, where each path needs a pathType, and a backend has \
         service.name and service.port."),
    removed(22, &["networking.k8s.io/v1beta1"], &["IngressClass"], "Write networking.k8s.io/v1."),
    removed(22, &["rbac.authorization.k8s.io/v1beta1"], RBAC,
        "Write rbac.authorization.k8s.io/v1."),
    removed(22, &["scheduling.k8s.io/v1beta1"], &["PriorityClass"], "Write scheduling.k8s.io/v1."),
    removed(22, &["storage.k8s.io/v1beta1"],
        &["CSIDriver", "CSINode", "StorageClass", "VolumeAttachment"], "Write storage.k8s.io/v1."),
    removed(23, &["rbac.authorization.k8s.io/v1alpha1"], RBAC,
        "Write rbac.authorization.k8s.io/v1."),
    removed(23, &["scheduling.k8s.io/v1alpha1"], &["PriorityClass"], "Write scheduling.k8s.io/v1."),
    removed(25, &["autoscaling/v2beta1"], &["HorizontalPodAutoscaler"], USE_AUTOSCALING),
    removed(25, &["batch/v1beta1"], &["CronJob"], "Write batch/v1."),
    removed(25, &["discovery.k8s.io/v1beta1"], &["EndpointSlice"],
        "Write discovery.k8s.io/v1, where an endpoint has nodeName and zone in place of topology."),
    removed(25, &["events.k8s.io/v1beta1"], &["Event"], "Write events.k8s.io/v1."),
    removed(25, &["node.k8s.io/v1beta1"], &["RuntimeClass"], "Write node.k8s.io/v1."),
    removed(25, &["policy/v1beta1"], &["PodDisruptionBudget"],
        "Write policy/v1, where an empty selector takes in every pod of the namespace."),
    removed(25, &["policy/v1beta1"], &["PodSecurityPolicy"], USE_POD_SECURITY),
    removed(26, &["autoscaling/v2beta2"], &["HorizontalPodAutoscaler"], "Write autoscaling/v2."),
    removed(26, &["flowcontrol.apiserver.k8s.io/v1beta1"], FLOW_CONTROL, USE_FLOW_CONTROL),
    removed(27, &["storage.k8s.io/v1beta1"], &["CSIStorageCapacity"], "Write storage.k8s.io/v1."),
    removed(29, &["flowcontrol.apiserver.k8s.io/v1beta2"], FLOW_CONTROL, USE_FLOW_CONTROL),
    removed(32, &["flowcontrol.apiserver.k8s.io/v1beta3"], FLOW_CONTROL,
        "Write flowcontrol.apiserver.k8s.io/v1."),
    removed(34, &["admissionregistration.k8s.io/v1beta1"],
        &["ValidatingAdmissionPolicy", "ValidatingAdmissionPolicyBinding"],
        "Write admissionregistration.k8s.io/v1."),
];

pub fn find(api_version: &str, kind: &str) -> Option<&'static Removal> {
    (REMOVALS.iter()).find(|removal| {
        removal.api_versions.contains(&api_version) && removal.kinds.contains(&kind)
    })
}

pub fn check(
    removal: &Removal,
    release: Option<Version>,
    request: &Request,
    report: &mut Report,
) -> Checked {
    let object: Value = request.object.read_whole()?;
    let is_still_served = release.is_some_and(|release| release < removal.release);
    if is_still_served || is_patch(request, &object) || dialect::is_scaffold_patch(&object) {
        return Ok(());
    }
    // Charts ask the cluster which APIs it has, and fall back to old ones if they get no answer.
    let may_be_fallback = Facts::of(request).is_some_and(|facts| facts.is_printed_by_helm);
    if may_be_fallback && request.kind.group == UNKNOWN_TO_HELM {
        return Ok(());
    }
    let problem = format!(
        "names an API for {} that Kubernetes {} removed, so no cluster of that release or later \
         takes the object.",
        request.kind, removal.release
    );
    let mut remedy = match release {
        Some(_) => removal.remedy.into(),
        None => format!("{} For an older cluster, set kubernetesVersion.", removal.remedy),
    };
    if may_be_fallback {
        remedy += " A chart may fall back to it when `helm template` is given no --api-versions.";
    }
    let is_certain = !may_be_fallback && removal.release <= release.unwrap_or(OLDEST);
    report.add(CODE, path!["apiVersion"], problem, remedy).certain_if(is_certain);
    Ok(())
}

/// A patch has to name the version of its target, which it may be there to delete. But a workload
/// of the old APIs needed no selector, and so only looks partial.
fn is_patch(request: &Request, object: &Value) -> bool {
    let template = &object["spec"]["template"];
    request.origin.completeness == Completeness::Partial
        && (template["metadata"]["labels"].is_null()
            || template["spec"]["containers"][0]["image"].is_null())
}
