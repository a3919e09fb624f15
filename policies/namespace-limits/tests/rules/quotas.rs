use serde_json::Value;

use crate::support::*;

const NEEDS: &str = "deny quota-needs-resources";
const OVER: &str = "deny pod-over-quota";
const SURGE: &str = "warn no-quota-for-surge";
const REPLICAS: &str = "warn replicas-over-quota";

fn quota(spec: &str) -> Value {
    object("v1", "ResourceQuota", spec)
}

#[test]
fn only_cpu_and_memory_become_compulsory() {
    for (entry, pod, expected) in [
        ("cpu", "", NEEDS),
        ("limits.memory", "web: {resources: {requests: {memory: 1}}}", NEEDS),
        ("requests.cpu", "web: {resources: {limits: {cpu: 1}}}", ""),
        ("requests.cpu", "web: {resources: {requests: {cpu: 0}}}", ""),
        ("requests.cpu", "web: {resources: '${RESOURCES}'}", ""),
        ("requests.ephemeral-storage", "", ""),
        ("requests.nvidia.com/gpu", "", ""),
    ] {
        let quota = quota(&format!("hard: {{{entry}: 100}}"));
        audit_finds(expected, &[quota, workload("Deployment", pod)]);
    }
}

#[test]
fn a_quota_counts_only_where_its_scopes_are_known_to_match() {
    let class = |operator| {
        let scope = format!("scopeName: PriorityClass, operator: {operator}, values: [high]");
        format!("scopeSelector: {{matchExpressions: [{{{scope}}}]}}")
    };
    for (scopes, pod, expected) in [
        ("scopes: [Terminating]", "activeDeadlineSeconds: 60", OVER),
        ("scopes: [Terminating]", "", ""),
        ("scopes: [NotTerminating]", "", OVER),
        ("scopes: [BestEffort]", "", OVER),
        ("scopes: [BestEffort]", "web: {resources: {limits: {cpu: 1}}}", ""),
        ("scopes: [NotTerminating, NotBestEffort]", "", ""),
        ("scopes: [CrossNamespacePodAffinity]", "", ""),
        (&class("In"), "priorityClassName: high", OVER),
        (&class("In"), "priorityClassName: low", ""),
        (&class("NotIn"), "priorityClassName: low", OVER),
        (&class("NotIn"), "", ""),
    ] {
        let job = with(workload("Job", pod), "spec: {activeDeadlineSeconds: 60}");
        audit_finds(expected, &[quota(&format!("hard: {{pods: 0}}, {scopes}")), job]);
    }
}

#[test]
fn a_pod_costs_its_largest_step() {
    let step = "{name: step, resources: {requests: {cpu: 3}}}";
    let sidecar = "{name: sidecar, restartPolicy: Always, resources: {requests: {cpu: 1}}}";
    for (order, cost) in [([step, step], 3), ([step, sidecar], 3), ([sidecar, step], 4)] {
        let pod = format!(
            "initContainers: [{}], web: {{resources: {{limits: {{cpu: 1}}}}}}",
            order.join(", ")
        );
        for (hard, expected) in [(cost - 1, OVER), (cost, "")] {
            audit_finds(
                expected,
                &[quota(&format!("hard: {{cpu: {hard}}}")), workload("Job", &pod)],
            );
        }
    }
}

#[test]
fn other_resources_are_charged_under_their_own_entries() {
    let pod =
        "web: {resources: {limits: {nvidia.com/gpu: 2, hugepages-2Mi: 2, ephemeral-storage: 2}}}";
    for (entry, expected) in [
        ("requests.nvidia.com/gpu", OVER),
        ("hugepages-2Mi", OVER),
        ("limits.ephemeral-storage", OVER),
        ("limits.nvidia.com/gpu", ""),
        ("nvidia.com/gpu", ""),
        ("requests.storage", ""),
    ] {
        audit_finds(expected, &[quota(&format!("hard: {{{entry}: 1}}")), workload("Job", pod)]);
    }
}

#[test]
fn replicas_and_their_surge_must_fit() {
    for (kind, spec, pods, expected) in [
        ("Deployment", "", 1, SURGE),
        ("Deployment", "", 2, ""),
        ("Deployment", "replicas: 4", 4, ""),
        ("Deployment", "replicas: 4, strategy: {rollingUpdate: {maxUnavailable: 0}}", 4, SURGE),
        ("Deployment", "strategy: {type: Recreate}", 1, ""),
        ("Deployment", "replicas: '${REPLICAS}'", 1, ""),
        ("StatefulSet", "replicas: 3", 3, ""),
        ("StatefulSet", "replicas: 3", 2, REPLICAS),
        ("Rollout", "replicas: 4, strategy: {blueGreen: {}}", 7, SURGE),
        ("Rollout", "replicas: 4, strategy: {blueGreen: {}}", 8, ""),
        ("Job", "parallelism: 10", 2, ""),
    ] {
        let workload = with(workload(kind, ""), &format!("spec: {{{spec}}}"));
        check_finds(expected, &[quota(&format!("hard: {{count/pods: {pods}}}")), workload]);
    }
}

#[test]
fn under_an_autoscaler_its_minimum_counts() {
    for (minimum, expected) in [(2, ""), (3, SURGE), (4, REPLICAS)] {
        let target = "scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web}";
        let spec = format!("{target}, minReplicas: {minimum}, maxReplicas: 50");
        let autoscaler = object("autoscaling/v2", "HorizontalPodAutoscaler", &spec);
        check_finds(expected, &[quota("hard: {pods: 3}"), workload("Deployment", ""), autoscaler]);
    }
}
