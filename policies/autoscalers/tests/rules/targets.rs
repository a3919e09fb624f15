use crate::autoscaler::*;
use crate::support::*;

const GROUP: &str = "deny wrong-target-group";
const UNSCALABLE: &str = "deny unscalable-target";
const MISSING: &str = "warn missing-target";

#[test]
fn a_reference_is_judged_by_its_group_and_kind() {
    for (api_version, kind, expected) in [
        ("null", "Deployment", GROUP),
        ("v1", "Deployment", GROUP),
        ("apps", "StatefulSet", GROUP),
        ("apps/v1", "Rollout", GROUP),
        ("apps/v1", "ReplicationController", GROUP),
        ("batch/v1", "Job", UNSCALABLE),
        ("batch/v1", "CronJob", UNSCALABLE),
        ("v1", "Pod", UNSCALABLE),
        ("apps/v1", "Deployments", UNSCALABLE),
        ("apps/v1", "DeploymentConfig", UNSCALABLE),
        ("v1", "ReplicationController", ""),
        ("apps/v1", "statefulset", ""),
        ("argoproj.io/v1alpha1", "Rollout", ""),
        ("apps.kruise.io/v1beta1", "StatefulSet", ""),
        ("apps.kruise.io/v1alpha1", "DaemonSet", ""),
        ("'${API}'", "Deployment", ""),
        ("apps/v1", "'${KIND}'", ""),
    ] {
        let target = format!("scaleTargetRef: {{apiVersion: {api_version}, kind: {kind}}}");
        check_finds(expected, &[autoscaler(&target)]);
    }
}

#[test]
fn keda_takes_a_deployment_unless_told_otherwise() {
    audit_finds("", &[scaled_object(""), sized("Deployment")]);
    audit_finds("warn wrong-target-kind", &[scaled_object(""), sized("StatefulSet")]);
    check_finds("warn wrong-target-group", &[scaled_object("scaleTargetRef: {kind: Rollout}")]);
}

#[test]
fn another_kind_of_the_name_matters_only_without_the_target() {
    check_finds("warn wrong-target-kind", &[autoscaler(""), sized("Rollout")]);
    check_finds("", &[autoscaler(""), sized("Rollout"), sized("Deployment")]);
    check_finds("", &[autoscaler(""), sized("Job")]);
}

#[test]
fn in_files_a_missing_target_needs_a_second_sign() {
    let lost = || named(autoscaler("scaleTargetRef: {name: checkout}"), "scaler");
    let other = |name| named(sized("Deployment"), name);
    check_finds(MISSING, &[lost(), other("web")]);
    check_finds(MISSING, &[lost(), other("web"), other("shop-checkout")]);
    check_finds("", &[lost(), other("web"), other("db")]);
    check_finds("", &[lost(), other("web"), autoscaler("")]);
    let release = object("helm.toolkit.fluxcd.io/v2", "HelmRelease", "");
    check_finds("", &[lost(), other("web"), release]);
    check_finds("", &[autoscaler("scaleTargetRef: {name: '${NAME}'}"), other("web")]);
    audit_finds(MISSING, &[lost()]);
}
