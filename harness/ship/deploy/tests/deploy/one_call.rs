//! The template that is deployed: which policies it asks about, and that it asks once.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::opa::Opa;
use crate::rego::HARNESS;
use crate::support::*;

const TEMPLATE: &str = "pitfallpolicies";
/// What Gatekeeper's webhook has for all templates, everybody's.
const GATEKEEPER_SECONDS: u64 = 3;

/// A provider that never answers. Its error is the call, so the violations show what was asked.
const HANGS: &str = r#"
package harness

import rego.v1

provider(call) := {"status_code": 500, "system_error": json.marshal(call)}

calls(review) := {json.unmarshal(substring(violation.msg, indexof(violation.msg, "{"), -1)) |
  some parameters in input.constraints
  some violation in data.pitfall.violation
    with external_data as provider
    with input as {"review": review, "parameters": parameters}
}

result := [calls(review) | some review in input.reviews]
"#;

/// Every policy is on, and every constraint reports a failure.
fn installation(mut policies: Value) -> Vec<Value> {
    let mut field_types = field_rules();
    let rule = json!({"kind": "KubeletConfig", "path": "$.spec", "types": ["object"]});
    field_types["settings"]["rules"].as_array_mut().unwrap().push(rule);
    policies["field-types"] = field_types;
    render(json!({
        "engine": "gatekeeper",
        "gatekeeper": {"onProviderFailure": "deny"},
        "everyday": {"warnOnly": false},
        "policies": policies,
    }))
}

fn creating(group: &str, kind: &str, metadata: Value) -> Value {
    json!({
        "operation": "CREATE",
        "kind": {"group": group, "version": "v1", "kind": kind},
        "namespace": metadata["namespace"].as_str().unwrap_or_default(),
        "object": {"metadata": metadata, "spec": {}},
    })
}

/// For each review, its distinct calls. Gatekeeper makes equal calls of one template once.
fn calls(objects: &[Value], reviews: &[Value]) -> Vec<Vec<Value>> {
    let constraints = constraints(objects);
    let templates = BTreeSet::from_iter(constraints.iter().map(|each| each["kind"].as_str()));
    assert_eq!(templates.len(), 1, "each template waits on its own");
    let parameters = Vec::from_iter(constraints.iter().map(|each| &each["spec"]["parameters"]));
    let input = json!({"constraints": parameters, "reviews": reviews});
    serde_json::from_value(Opa::new().eval(TEMPLATE, HANGS, &input)).unwrap()
}

fn policies_in(calls: &[Value]) -> Vec<String> {
    let keys = calls.iter().flat_map(|call| items(&call["keys"]));
    let keys = keys.map(|key| serde_json::from_str::<Value>(key.as_str().unwrap()).unwrap());
    keys.map(|key| key["policy"].as_str().unwrap().to_owned()).collect()
}

#[test]
fn a_provider_that_hangs_leaves_gatekeeper_time_whatever_matches() {
    let objects = installation(json!({}));
    let timeout = named(&objects, "Provider", "pitfall")["spec"]["timeout"].as_u64().unwrap();
    let modules = pitfall_catalogue::deployed();
    let apis = modules.flat_map(|module| pitfall_catalogue::routed_apis(module.declaration));
    let reviews =
        Vec::from_iter(apis.map(|api| creating(api.group(), api.kind, json!({"name": "a"}))));
    let calls = calls(&objects, &reviews);
    for (review, calls) in reviews.iter().zip(&calls) {
        assert!(calls.len() as u64 * timeout < GATEKEEPER_SECONDS, "{review}: {calls:#?}");
    }
    let most_policies = calls.iter().map(|calls| policies_in(calls).len()).max();
    assert!(most_policies >= Some(4), "{most_policies:?}");
}

#[test]
fn each_policy_is_asked_about_what_its_routes_take() {
    let at = |namespace: &str, name: &str| json!({"namespace": namespace, "name": name});
    let gatekeepers = json!({"name": "a", "labels": {"gatekeeper.sh/operation": "webhook"}});
    let mut unlabelling = creating("apps", "Deployment", at("shop", "a"));
    unlabelling["operation"] = "UPDATE".into();
    unlabelling["oldObject"] = json!({"metadata": gatekeepers, "spec": {}});
    let expectations: [(Value, &[&str]); 16] = [
        (creating("example.com", "Widget", at("shop", "a")), &["field-types", "selector-values"]),
        (creating("example.com", "Gadget", at("shop", "a")), &["selector-values"]),
        (creating("example.com", "Widget", at("kube-system", "a")), &[]),
        (creating("apps", "Deployment", at("shop", "a")), &["everyday"]),
        (creating("apps", "Deployment", at("kube-system", "a")), &[]),
        (creating("apps", "Deployment", gatekeepers), &["everyday", "gatekeeper-exemptions"]),
        (unlabelling, &["gatekeeper-exemptions"]),
        (creating("", "Namespace", json!({"name": "kube-system"})), &["gatekeeper-exemptions"]),
        (
            creating("", "ConfigMap", at("kube-system", "kubelet-config")),
            &["cgroup-driver", "kubelet-settings"],
        ),
        (creating("", "ConfigMap", at("shop", "kubelet-config")), &[]),
        (creating("", "ConfigMap", at("kube-system", "coredns")), &["embedded-config"]),
        (creating("", "ConfigMap", at("kube-system", "aws-auth")), &["embedded-config"]),
        (creating("", "ConfigMap", at("kube-system", "kube-proxy")), &[]),
        (creating("", "Pod", at("shop", "a")), &[]),
        (creating("", "Secret", at("shop", "a")), &[]),
        (creating("coordination.k8s.io", "Lease", at("shop", "a")), &[]),
    ];
    let reviews = expectations.clone().map(|(review, _)| review);
    let calls = calls(&installation(json!({})), &reviews);
    for ((review, expected), calls) in expectations.iter().zip(&calls) {
        assert_eq!(policies_in(calls), *expected, "{review}");
    }
}

#[test]
fn a_role_is_asked_about_only_when_someone_writes_its_rules() {
    let role = json!({"metadata": {"name": "a"}, "rules": [{"verbs": ["get"]}]});
    let mut written = creating("rbac.authorization.k8s.io", "ClusterRole", json!({}));
    written["object"] = role.clone();
    let [mut relabelled, mut aggregated, mut built_in] = [(); 3].map(|()| written.clone());
    relabelled["operation"] = "UPDATE".into();
    relabelled["oldObject"] = role;
    aggregated["object"]["aggregationRule"] = json!({"clusterRoleSelectors": []});
    built_in["userInfo"] = json!({"username": "system:apiserver"});
    let calls = calls(&installation(json!({})), &[written, relabelled, aggregated, built_in]);
    let asked = Vec::from_iter(calls.iter().map(|calls| policies_in(calls)));
    assert_eq!(asked, [vec!["everyday"], vec![], vec![], vec![]]);
}

#[test]
fn what_is_switched_off_is_not_asked_about() {
    let off = json!({"enabled": false});
    let objects = installation(json!({"disruption-budgets": off, "selector-values": off}));
    let reviews = [("policy", "PodDisruptionBudget"), ("example.com", "Gadget"), ("batch", "Job")]
        .map(|(group, kind)| creating(group, kind, json!({"name": "a"})));
    let asked = Vec::from_iter(calls(&objects, &reviews).iter().map(|calls| policies_in(calls)));
    assert_eq!(asked, [vec![], vec![], vec!["everyday"]]);
}

#[test]
fn one_policys_failure_leaves_the_others_their_verdicts() {
    let policies = json!({
        "kubelet-settings": {"settings": {"warnOnly": true}},
        "kubeletconfig-pools": {"settings": {}},
        "selector-values": {"settings": {"strict": true}},
    });
    let review = creating("machineconfiguration.openshift.io", "KubeletConfig", json!({}));
    let keys =
        policies.as_object().unwrap().iter().map(
            |(id, entry)| json!({"policy": id, "settings": entry["settings"], "request": review}),
        );
    let input = json!({
        "review": review,
        "keys": Value::from_iter(keys),
        "parameters": {"onProviderFailure": "deny", "policies": policies},
        "reply": {
            "responses": [
                ["2", {"allowed": false, "message": "no", "warnings": []}],
                ["1", {"allowed": true, "message": "", "warnings": ["careful"]}],
            ],
            "errors": [["0", "too slow"]],
            "status_code": 503,
            "system_error": "too slow",
        },
    });
    let failure =
        "kubelet-settings/not-checked: the provider failed, so nothing was checked: too slow";
    assert_eq!(Opa::new().eval(TEMPLATE, HARNESS, &input), json!([["no"], ["careful", failure]]));
}
