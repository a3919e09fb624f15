//! What holds for everything that we deploy, whatever the values.

use std::collections::BTreeSet;

use pitfall_workloads::SPEC_WRITTEN;
use serde_json::{Value, json};

use crate::support::*;

/// Values that between them reach every part of the chart.
fn variants() -> [Value; 5] {
    let audit = json!([{"apiVersion": "example.com/v1", "resource": "widgets"}]);
    [
        json!({}),
        json!({"apis": every_api(true), "excludedNamespaces": ["sandbox"], "everyday": {"lookups": true}, "policies": {
            "pod-startup": {"settings": {"warnOnly": false}},
            "field-types": field_rules(),
            "selector-values": {"settings": {"fix": true}, "audit": audit},
            "toleration-updates": {"settings": {"onChange": "restore"}},
        }}),
        json!({"kubewarden": {"ownPolicyServer": {"enabled": true, "spec": {"image": "example.com/a"}}}}),
        json!({"engine": "gatekeeper"}),
        json!({"engine": "gatekeeper", "policies": {"field-types": field_rules()}, "gatekeeper": {
            "onProviderFailure": "deny",
            "image": {"repository": "example.com/a", "tag": "1", "pullSecrets": ["login"]},
            "tls": {"secretName": "own", "caBundle": PEM, "clientCaBundle": PEM},
            "nodeSelector": {"infra": "true"},
            "tolerations": [{"key": "infra", "operator": "Exists"}],
            "podLabels": {"scrape": "on"},
            "podAnnotations": {"port": "8080"},
        }}),
    ]
}

fn installations() -> Vec<Vec<Value>> {
    let plain = ["artifacts/kubewarden", "artifacts/gatekeeper"].map(plain);
    plain.into_iter().chain(variants().map(render)).collect()
}

/// Everything from which the API server gets a webhook.
fn webhooks(objects: &[Value]) -> impl Iterator<Item = &Value> {
    objects.iter().flat_map(|object| match object["kind"].as_str() {
        Some("ClusterAdmissionPolicy") => std::slice::from_ref(&object["spec"]),
        _ => items(&object["webhooks"]),
    })
}

#[test]
fn helm_lint_finds_nothing() {
    let tree = Tree::generated();
    for values in variants() {
        tree.write("given.json", &values.to_string());
        tree.run("helm", &["lint", "--strict", "artifacts/chart", "-f", "given.json"]).unwrap();
    }
}

#[test]
fn our_manifests_fall_into_none_of_our_pitfalls() {
    installations().iter().for_each(|objects| assert_no_findings(objects));
}

#[test]
fn no_webhook_can_hold_a_cluster_up() {
    let objects = installations().concat();
    assert!(webhooks(&objects).count() > 0);
    for webhook in webhooks(&objects) {
        assert_eq!(webhook["failurePolicy"], "Ignore");
        assert!(webhook["timeoutSeconds"].as_u64().unwrap() <= 3);
        assert!(webhook["namespaceSelector"]["matchLabels"].is_null(), "Kubewarden may drop them");

        let condition = webhook["matchConditions"][0]["expression"].as_str();
        let expression = &webhook["namespaceSelector"]["matchExpressions"][0];
        let spares_kube_system = expression["operator"] == "NotIn"
            && items(&expression["values"]).contains(&json!("kube-system"));
        for resource in items(&webhook["rules"]).iter().flat_map(|rule| items(&rule["resources"])) {
            let sound = match resource.as_str().unwrap() {
                "leases" | "nodes" => false,
                "pods" | "daemonsets" => spares_kube_system && condition.is_some(),
                "configmaps" => condition.is_some(),
                "*" => {
                    let condition = condition.unwrap();
                    spares_kube_system
                        && condition.starts_with(r#"!(request.resource.group in ["", "#)
                        && condition.contains(r#""coordination.k8s.io""#)
                }
                _ => true,
            };
            assert!(sound, "{resource} in {webhook:#}");
        }
    }
}

/// The match conditions leave out status and metadata patches and what controllers create. The
/// end-to-end suite sees them do so.
#[test]
fn a_workload_calls_one_webhook_and_only_for_a_written_spec() {
    let conditions =
        SPEC_WRITTEN.iter().map(|each| json!({"name": each.name, "expression": each.expression}));
    let conditions = Value::from_iter(conditions);
    let on_kubewarden = installations().into_iter().filter(|objects| webhooks(objects).count() > 0);
    let installations = Vec::from_iter(on_kubewarden);
    assert!(!installations.is_empty());
    for objects in installations {
        for api in pitfall_workloads::ROUTED {
            let called = webhooks(&objects).filter(|webhook| names(webhook, api.resource));
            let called = Vec::from_iter(called.filter(|webhook| {
                webhook["objectSelector"] != json!({"matchLabels": gatekeepers_own()})
            }));
            let [webhook] = called[..] else { panic!("{} calls {called:#?}", api.kind) };
            assert_eq!(webhook["matchConditions"], conditions);
        }
        for rule in webhooks(&objects).flat_map(|webhook| items(&webhook["rules"])) {
            let resources = rule["resources"].to_string();
            assert!(!resources.contains("/scale") && !resources.contains("/*"), "{rule}");
        }
    }
}

fn names(webhook: &Value, resource: &str) -> bool {
    let mut resources = items(&webhook["rules"]).iter().flat_map(|rule| items(&rule["resources"]));
    resources.any(|name| name.as_str().unwrap().split('/').next() == Some(resource))
}

/// The labels of the one workload that a second policy has to see.
fn gatekeepers_own() -> Value {
    json!({"gatekeeper.sh/operation": "webhook"})
}

#[test]
fn audited_rules_suit_the_scanner() {
    let objects = installations().concat();
    let audited: Vec<_> = webhooks(&objects).filter(|it| it["backgroundAudit"] == true).collect();
    assert!(!audited.is_empty());
    for rule in audited.iter().flat_map(|policy| items(&policy["rules"])) {
        assert!(items(&rule["operations"]).contains(&json!("CREATE")), "{rule}");
        for field in ["apiGroups", "apiVersions", "resources"] {
            let [one] = items(&rule[field]) else { panic!("{rule}") };
            assert!(!one.as_str().unwrap().contains(['*', '/']), "{rule}");
        }
    }
}

#[test]
fn roles_only_read_and_never_secrets() {
    for role in of_kind(&installations().concat(), "ClusterRole") {
        for rule in items(&role["rules"]) {
            assert!(items(&rule["verbs"]).iter().all(|verb| verb == "list" || verb == "watch"));
            assert!(!rule.to_string().contains('*') && !rule.to_string().contains("secrets"));
        }
    }
}

/// A list that RBAC forbids never returns in policy-server.
#[test]
fn policy_server_may_list_exactly_what_the_policies_look_up() {
    let objects = plain("artifacts/kubewarden");
    let rules = items(&named(&objects, "ClusterRole", "pitfall-policy-server")["rules"]);
    let granted: BTreeSet<_> = (rules.iter())
        .flat_map(|rule| {
            items(&rule["resources"]).iter().map(move |name| (&rule["apiGroups"][0], name))
        })
        .map(|(group, name)| (group.as_str().unwrap(), name.as_str().unwrap()))
        .collect();
    let singles = pitfall_catalogue::deployed().filter(|module| !module.is_bundle());
    let lookups = singles.flat_map(|module| module.lookups());
    assert_eq!(granted, lookups.map(|it| (it.api.group(), it.api.resource)).collect());
}

#[test]
fn no_two_objects_share_a_name() {
    for objects in installations() {
        assert_eq!(BTreeSet::from_iter(objects.iter().map(identity)).len(), objects.len());
    }
}

/// Settings that one policy refuses keep a whole policy-server from starting.
#[test]
fn every_policy_takes_the_settings_that_it_is_given() {
    for policy in of_kind(&installations().concat(), "ClusterAdmissionPolicy") {
        let module = policy["spec"]["module"].as_str().unwrap();
        let id = module.rsplit('/').next().unwrap().split(':').next().unwrap();
        let listed = pitfall_catalogue::find_module(id).unwrap();
        listed.validate_settings(&policy["spec"]["settings"].to_string()).unwrap();
    }
}
