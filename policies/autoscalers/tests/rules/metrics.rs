use crate::autoscaler::*;
use crate::support::*;

const MISSING: &str = "deny missing-request";

#[test]
fn every_version_of_the_api_is_read() {
    let metric =
        |fields| format!("metrics: [{{type: Resource, resource: {{name: cpu, {fields}}}}}]");
    for (version, spec, expected) in [
        ("v1", String::new(), MISSING),
        ("v1", "targetCPUUtilizationPercentage: 50".into(), MISSING),
        ("v2beta1", metric("targetAverageUtilization: 50"), MISSING),
        ("v2beta1", metric("targetAverageValue: 1"), ""),
        ("v2", "metrics: []".into(), MISSING),
        ("v2", metric("target: {type: AverageValue, averageUtilization: 50}"), MISSING),
        ("v2", metric("target: {type: Utilization, averageValue: 1}"), ""),
        ("v2", "metrics: [{type: External, external: {}}]".into(), ""),
        ("v2", "metrics: '${METRICS}'".into(), ""),
        ("v2", "minReplicas: 6".into(), ""),
    ] {
        let autoscaler = with(autoscaler(&spec), &format!("apiVersion: autoscaling/{version}"));
        audit_finds(expected, &[autoscaler, workload("Deployment", "")]);
    }
}

#[test]
fn kedas_triggers_are_metrics_too() {
    for (trigger, expected) in [
        ("type: cpu, metricType: Utilization", MISSING),
        ("type: memory, metadata: {type: Utilization}", MISSING),
        ("type: cpu, metricType: AverageValue", ""),
        (
            "type: cpu, metricType: AverageValue, metadata: {containerName: a}",
            "deny unknown-container",
        ),
        ("type: kafka", ""),
    ] {
        let scaler = scaled_object(&format!("triggers: [{{{trigger}}}]"));
        audit_finds(expected, &[scaler, workload("Deployment", "")]);
    }
}

#[test]
fn a_request_can_come_from_elsewhere() {
    let sidecar = "{name: a, restartPolicy: Always, resources: {requests: {cpu: 0}}}";
    for pod in [
        "web: {resources: {limits: {cpu: 1}}}",
        "web: {resources: {requests: {cpu: '${CPU}'}}}",
        "resources: {requests: {cpu: 1}}",
        &format!("initContainers: [{sidecar}], web: {{resources: {{requests: {{cpu: 1}}}}}}"),
    ] {
        audit_finds("", &[autoscaler(""), workload("Deployment", pod)]);
    }
    let bare = || workload("Deployment", "");
    let range = object("v1", "LimitRange", "limits: [{type: Container, max: {cpu: 1}}]");
    audit_finds("", &[autoscaler(""), bare(), range]);
    audit_finds("warn vertical-conflict", &[autoscaler(""), bare(), vertical("")]);
    audit_finds(MISSING, &[autoscaler(""), bare(), vertical("updatePolicy: {updateMode: 'Off'}")]);
    let working = "status: {conditions: [{type: ScalingActive, status: 'True'}]}";
    audit_finds("", &[with(autoscaler(""), working), bare()]);
    audit_finds("", &[autoscaler(""), with(bare(), "spec: {replicas: 0}")]);
}

#[test]
fn other_pods_under_the_selector_count_while_they_stay() {
    let hook = "helm.sh/hook: post-upgrade, helm.sh/hook-delete-policy: hook-succeeded";
    for (kind, changes, expected) in [
        ("StatefulSet", "", MISSING),
        ("CronJob", "", "warn missing-request"),
        ("Job", "spec: {ttlSecondsAfterFinished: 60}", ""),
        ("Job", &format!("metadata: {{annotations: {{{hook}}}}}"), ""),
        ("Pod", "spec: {restartPolicy: Never}", ""),
        ("Deployment", "spec: {replicas: 0}", ""),
        ("Deployment", "spec: {template: {metadata: {labels: {app: other}}}}", ""),
    ] {
        let other = with(named(workload(kind, ""), "other"), changes);
        audit_finds(expected, &[autoscaler(""), sized("Deployment"), other]);
    }
}

#[test]
fn a_rollout_is_measured_by_the_template_that_it_uses() {
    let scaler = || autoscaler("scaleTargetRef: {apiVersion: argoproj.io/v1alpha1, kind: Rollout}");
    audit_finds(MISSING, &[scaler(), workload("Rollout", "")]);
    let borrowing = || object("argoproj.io/v1alpha1", "Rollout", &format!("workloadRef: {TARGET}"));
    let idle = |deployment| with(deployment, "spec: {replicas: 0}");
    audit_finds(MISSING, &[scaler(), borrowing(), idle(workload("Deployment", ""))]);
    audit_finds("", &[scaler(), borrowing(), idle(sized("Deployment"))]);
}

#[test]
fn a_mesh_may_inject_the_measured_container() {
    let metric = "metrics: [{containerResource: {name: cpu, container: istio-proxy}}]";
    check_finds("", &[autoscaler(metric), sized("Deployment")]);
    audit_finds("deny unknown-container", &[autoscaler(metric), sized("Deployment")]);
}

#[test]
fn a_vertical_autoscaler_conflicts_only_on_the_measured_request() {
    let policies = |list| format!("resourcePolicy: {{containerPolicies: [{list}]}}");
    for (spec, expected) in [
        ("updatePolicy: {updateMode: Initial}".into(), "warn vertical-conflict"),
        (
            policies("{containerName: '*', mode: 'Off'}, {containerName: web}"),
            "warn vertical-conflict",
        ),
        (policies("{containerName: web, mode: 'Off'}"), ""),
        (policies("{containerName: web, controlledResources: [memory]}"), ""),
        ("updatePolicy: {updateMode: 'Off'}".into(), ""),
        ("updatePolicy: {updateMode: '${MODE}'}".into(), ""),
    ] {
        check_finds(expected, &[autoscaler(""), sized("Deployment"), vertical(&spec)]);
    }
    let absolute = "metrics: [{resource: {name: cpu, target: {averageValue: 1}}}]";
    check_finds("", &[autoscaler(absolute), sized("Deployment"), vertical("")]);
}
