//! What holds for every rule.

use pitfall_sdk::origin::Completeness;
use serde_json::json;

use crate::support::{Review, deployment, outcome, pod_spec, workload};

const FAULT: &str = "web: {image: 'web:'}";

#[test]
fn every_kind_is_judged_at_its_own_path() {
    for kind in pitfall_workloads::KINDS.iter().map(|api| api.kind) {
        let pod = match kind {
            "Pod" => "spec",
            "CronJob" => "spec.jobTemplate.spec.template.spec",
            _ => "spec.template.spec",
        };
        let findings = Review::default().findings(&workload(kind, pod_spec(FAULT)));
        let paths = Vec::from_iter(findings.iter().map(|finding| finding.path.to_string()));
        assert_eq!(paths, [format!("{pod}.containers[0].image")], "{kind}");
    }
}

#[test]
fn nothing_is_denied_while_no_pod_is_wanted() {
    for (kind, field, value) in [
        ("StatefulSet", "replicas", json!(0)),
        ("CronJob", "suspend", json!(true)),
        ("Job", "parallelism", json!(0)),
    ] {
        let mut object = workload(kind, pod_spec(FAULT));
        assert_eq!(outcome(&object), "deny invalid-image");
        object["spec"][field] = value;
        assert_eq!(outcome(&object), "warn invalid-image");
    }
}

#[test]
fn what_a_workload_made_is_left_to_its_owner() {
    let owned_by = |api_version, kind| {
        let mut object = workload("ReplicaSet", pod_spec(FAULT));
        object["metadata"]["ownerReferences"] =
            json!([{"apiVersion": api_version, "kind": kind, "name": "web", "controller": true}]);
        outcome(&object)
    };
    assert_eq!(owned_by("apps/v1", "Deployment"), "");
    assert_eq!(owned_by("example.com/v1", "Shop"), "deny invalid-image");
}

#[test]
fn a_patch_is_not_told_of_what_it_leaves_out() {
    let mut patch = Review::default();
    patch.origin.completeness = Completeness::Partial;
    for spec in [
        "web: {readinessProbe: {httpGet: {port: http}}}",
        "web: {volumeMounts: [{name: data, mountPath: /data}]}",
        "web: {lifecycle: {preStop: {sleep: {seconds: 60}}}}",
        "web: {env: [{name: B, value: $(A)}, {name: A, value: a}]}",
        "web: {env: [{name: A, valueFrom: {resourceFieldRef: {containerName: proxy}}}]}",
        "web: {securityContext: {runAsUser: 0}}, securityContext: {runAsNonRoot: true}",
        "web: {args: ['http://web.shop.svc']}, hostNetwork: true",
        "overhead: {cpu: 250m}",
    ] {
        assert_ne!(outcome(&deployment(spec)), "", "{spec}");
        assert_eq!(patch.outcome(&deployment(spec)), "", "{spec}");
    }
    let stated = deployment("web: {securityContext: {runAsUser: 0, runAsNonRoot: true}}");
    assert_eq!(patch.outcome(&stated), "deny root-with-non-root");
}

#[test]
fn an_old_fault_is_known_by_its_container() {
    let init = |containers: &str| deployment(&format!("initContainers: [{containers}]"));
    let update = Review { old: Some(init("{name: a, command: [sh run]}")), ..Review::default() };
    assert_eq!(
        update.outcome(&init("{name: b}, {name: a, command: [sh start]}")),
        "warn unsplit-command"
    );
    assert_eq!(update.outcome(&init("{name: b, command: [sh run]}")), "deny unsplit-command");
}

#[test]
fn scalars_of_the_wrong_type_hide_no_other_fault() {
    let mut object = deployment(
        "hostNetwork: '${HOST}', terminationGracePeriodSeconds: '${GRACE}', priority: high,
         nodeSelector: {gpu: true}, imagePullSecrets: [null, pull],
         securityContext: {runAsUser: '${UID}', runAsNonRoot: 'yes'},
         volumes: [{name: a, secret: {secretName: 1, defaultMode: '0440', optional: '${X}'}}],
         web: {image: 'web:', args: [80, true, null], ports: [{containerPort: '${PORT}'}],
               env: [{name: A, value: 1}, {name: B, value: {a: b}}, {name: C, value: null}],
               volumeMounts: [{name: a, mountPath: /a, readOnly: '${X}'}]}",
    );
    object["spec"]["replicas"] = json!("${REPLICAS}");
    assert_eq!(outcome(&object), "deny invalid-image");
}
