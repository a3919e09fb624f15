use serde_json::Value;

use crate::support::*;

const BELOW: &str = "deny default-limit-below-request";
const OUTSIDE: &str = "deny outside-limit-range";
const LARGE: &str = "web: {resources: {requests: {cpu: 2}}}";

fn range(entry: &str) -> Value {
    object("v1", "LimitRange", &format!("limits: [{{{entry}}}]"))
}

fn one_cpu() -> Value {
    range("type: Container, default: {cpu: 1}")
}

#[test]
fn every_kind_is_denied_in_an_audit_and_warned_in_files() {
    for api in pitfall_workloads::KINDS {
        let objects = [one_cpu(), workload(api.kind, LARGE)];
        audit_finds(BELOW, &objects);
        check_finds("warn default-limit-below-request", &objects);
    }
}

#[test]
fn what_makes_no_new_pod_is_left_alone() {
    let owner = "{apiVersion: apps/v1, kind: Deployment, name: web, controller: true}";
    for (kind, changes) in [
        ("Deployment", "spec: {replicas: 0}"),
        ("CronJob", "spec: {suspend: true}"),
        ("Job", "status: {conditions: [{type: Complete, status: 'True'}]}"),
        ("Pod", "metadata: {resourceVersion: '1'}"),
        ("ReplicaSet", &format!("metadata: {{ownerReferences: [{owner}]}}")),
        ("Deployment", "metadata: {namespace: other}"),
    ] {
        audit_finds("", &[one_cpu(), with(workload(kind, LARGE), changes)]);
    }
}

#[test]
fn only_a_request_over_the_default_and_without_a_limit_is_a_fault() {
    for (pod, expected) in [
        ("initContainers: [{name: a, resources: {requests: {cpu: 1001m}}}]", BELOW),
        ("web: {resources: {requests: {cpu: 2}, limits: {memory: 1Gi}}}", BELOW),
        ("web: {resources: {requests: {cpu: 1000m}}}", ""),
        ("web: {resources: {requests: {cpu: 2}, limits: {cpu: '${CPU}'}}}", ""),
        ("web: {resources: {requests: {cpu: '${CPU}'}}}", ""),
        ("web: {resources: '${RESOURCES}'}", ""),
    ] {
        audit_finds(expected, &[one_cpu(), workload("Deployment", pod)]);
    }
}

#[test]
fn defaults_that_disagree_only_warn() {
    let other = with(range("type: Container, default: {cpu: 4}"), "metadata: {name: other}");
    let objects = [one_cpu(), other, workload("Deployment", LARGE)];
    audit_finds("warn default-limit-below-request", &objects);
}

#[test]
fn only_a_mutator_that_gets_the_new_pod_lowers_the_level() {
    let namespace = with(object("v1", "Namespace", ""), "metadata: {name: shop}");
    let rule = |operation| {
        format!(
            "{{apiGroups: ['*'], apiVersions: [v1], operations: [{operation}], resources: [pods]}}"
        )
    };
    let (create, update) = (rule("CREATE"), rule("UPDATE"));
    let group = "admissionregistration.k8s.io/v1";
    let webhook = |fields: String| {
        with(
            object(group, "MutatingWebhookConfiguration", ""),
            &format!("webhooks: [{{{fields}}}]"),
        )
    };
    let constraints = format!("matchConstraints: {{resourceRules: [{create}]}}");
    let warned = "warn default-limit-below-request";
    for (mutator, expected) in [
        (webhook(format!("rules: [{create}]")), warned),
        (object(group, "MutatingAdmissionPolicy", &constraints), warned),
        (object("kyverno.io/v1", "ClusterPolicy", "rules: [{mutate: {}}]"), warned),
        (object("mutations.gatekeeper.sh/v1", "Assign", "applyTo: [{kinds: [Pod]}]"), warned),
        (object("kyverno.io/v1", "ClusterPolicy", "rules: [{validate: {}}]"), BELOW),
        (webhook(format!("rules: [{update}]")), BELOW),
        (webhook(format!("rules: [{create}], objectSelector: {{matchLabels: {{a: b}}}}")), BELOW),
        (
            webhook(format!("rules: [{create}], namespaceSelector: {{matchLabels: {{a: b}}}}")),
            BELOW,
        ),
    ] {
        let objects = [namespace.clone(), mutator, one_cpu(), workload("Deployment", LARGE)];
        audit_finds(expected, &objects);
    }
}

#[test]
fn bounds_are_held_against_what_the_pod_ends_up_with() {
    let ratio = "type: Container, maxLimitRequestRatio: {cpu: 1.5}";
    let defaulted = "type: Container, maxLimitRequestRatio: {cpu: 2}, max: {cpu: 1}";
    let pod_level = "resources: {requests: {cpu: 1}, limits: {cpu: 2}}";
    for (entry, pod, expected) in [
        ("type: Container, min: {cpu: 1}", "web: {resources: {limits: {cpu: 500m}}}", OUTSIDE),
        ("type: Container, min: {cpu: 1}", "web: {resources: {limits: {cpu: 1}}}", ""),
        (ratio, "web: {resources: {requests: {cpu: 2}, limits: {cpu: 3}}}", ""),
        (ratio, "web: {resources: {requests: {cpu: 2}, limits: {cpu: 3001m}}}", OUTSIDE),
        (ratio, "web: {resources: {requests: {cpu: 0}, limits: {cpu: 1}}}", OUTSIDE),
        (ratio, "web: {resources: {requests: {cpu: 1}}}", OUTSIDE),
        (ratio, "web: {resources: {limits: {cpu: 1}}}", ""),
        (defaulted, "web: {resources: {requests: {cpu: 100m}}}", OUTSIDE),
        (defaulted, "", ""),
        ("type: Pod, min: {cpu: 1}", "", OUTSIDE),
        (
            "type: Pod, max: {cpu: 1}",
            "initContainers: [{name: a, resources: {limits: {cpu: 1}}}]",
            "",
        ),
        ("type: Pod, max: {cpu: 1}", pod_level, OUTSIDE),
        ("type: Pod, max: {cpu: 2}", pod_level, ""),
        ("type: Pod, max: {cpu: '${MAX}'}", "", ""),
    ] {
        audit_finds(expected, &[range(entry), workload("Deployment", pod)]);
    }
}

#[test]
fn an_ephemeral_volume_makes_a_claim_too() {
    let claims = range("type: PersistentVolumeClaim, min: {storage: 1Gi}");
    for (size, expected) in [("100Mi", "warn claim-outside-limit-range"), ("1Gi", "")] {
        let spec = format!("{{resources: {{requests: {{storage: {size}}}}}}}");
        let pod = format!("volumes: [{{ephemeral: {{volumeClaimTemplate: {{spec: {spec}}}}}}}]");
        audit_finds(expected, &[claims.clone(), workload("Job", &pod)]);
    }
}
