use crate::support::{assert_pass, container, finding, object, pod, verdict};

#[test]
fn a_misplaced_field_is_shown_its_place() {
    let deployment = |spec: &str| object("apps/v1 Deployment", &format!("spec: {{{spec}}}"));
    for (json, place) in [
        (container("volumes: [{name: a}]"), "spec"),
        (container("limits: {cpu: 1}"), "spec.containers[0].resources"),
        (container("runAsUser: 1"), "spec.containers[0].securityContext"),
        (container("securityContext: {fsGroup: 1}"), "spec.securityContext"),
        (
            container("livenessProbe: {httpGet: {port: 80, periodSeconds: 5}}"),
            "spec.containers[0].livenessProbe",
        ),
        (pod("containers: [{name: a}], imagePullPolicy: Always"), "spec.containers[*]"),
        (
            pod("containers: [{name: a}], securityContext: {privileged: true}"),
            "spec.containers[*].securityContext",
        ),
        (deployment("nodeSelector: {a: b}"), "spec.template.spec"),
        (deployment("template: {spec: {replicas: 2}}"), "spec"),
        (object("batch/v1 CronJob", "spec: {backoffLimit: 1}"), "spec.jobTemplate.spec"),
        (object("v1 ConfigMap", "metadata: {name: a}, namespace: b"), "metadata"),
        (object("v1 ConfigMap", "metadata: {data: {a: b}}"), "the top level"),
        (object("v1 Service", "spec: {port: 80}"), "spec.ports[*]"),
    ] {
        let found = finding(&json);
        assert_eq!((found.code, found.remedy), ("misplaced-field", format!("Move it to {place}.")));
    }
}

#[test]
fn an_unknown_field_gets_the_best_lead_there_is() {
    for (json, remedy) in [
        (container("imagepullpolicy: Always"), "Write imagePullPolicy."),
        (container("volume_mounts: []"), "Write volumeMounts."),
        (pod("container: [{name: a}]"), "Write containers."),
        (pod("volumes: [{secret: {name: a}, name: a}]"), "Write secretName."),
        (object("apps/v1 StatefulSet", "spec: {strategy: {}}"), "Write updateStrategy."),
        (object("apps/v1 Deployment", "spec: {selector: {app: a}}"), "an entry of matchLabels"),
        (object("v1 Service", "spec: {nodeSelector: {a: b}}"), "a field of a pod's spec"),
        (container("colour: red"), "unless your cluster is newer"),
        // Too plain a word to be the `path` of a probe.
        (container("path: /a"), "unless your cluster is newer"),
    ] {
        let found = finding(&json);
        assert!(found.code == "unknown-field" && found.remedy.contains(remedy), "{found}");
    }
}

#[test]
fn what_a_tool_takes_out_is_no_fault() {
    assert_pass([
        object(
            "v1 Secret",
            "$patch: delete, sops: {version: 3}, x-defaults: {}, .anchors: [], _note: a",
        ),
        object("v1 Secret", "data: {$patch: replace}"),
        pod("$retainKeys: [a], $setElementOrder/containers: [], '${EXTRA}': 1"),
        container("args: [{$patch: replace}], (length(ports)): 1"),
    ]);
}

#[test]
fn an_unknown_field_without_a_value_loses_nothing() {
    assert_eq!(verdict(&pod("colour: null")), "");
}

#[test]
fn a_stored_object_may_be_newer_than_the_schema() {
    let stored = |spec| object("v1 Pod", &format!("metadata: {{resourceVersion: '7'}}, {spec}"));
    assert_eq!(verdict(&stored("spec: {colour: red}")), "");
    assert_eq!(verdict(&stored("spec: {hostnetwork: true}")), "warn unknown-field");
}
