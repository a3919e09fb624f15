//! The chart's own PolicyServer.

use serde_json::{Value, json};

use crate::support::*;

pub fn own_server(mut spec: Value) -> Value {
    spec["image"] = "example.com/policy-server:v1".into();
    json!({"kubewarden": {"ownPolicyServer": {"enabled": true, "spec": spec}}})
}

fn granted_account(objects: &[Value]) -> &Value {
    &named(objects, "ClusterRoleBinding", "pitfall-policy-server")["subjects"][0]
}

#[test]
fn it_loads_every_policy_and_alone_gets_the_grants() {
    let mut values = own_server(json!({}));
    values["kubewarden"]["namespace"] = "admission".into();
    let rendered = render(values);
    assert_eq!(
        named(&rendered, "PolicyServer", "pitfall")["spec"],
        json!({
            "image": "example.com/policy-server:v1",
            "replicas": 2,
            "serviceAccountName": "pitfall-policy-server",
            "env": [{"name": "KUBEWARDEN_POLICY_TIMEOUT", "value": "5"}],
        })
    );
    let account = &named(&rendered, "ServiceAccount", "pitfall-policy-server")["metadata"];
    for account in [account, granted_account(&rendered)] {
        assert_eq!(
            [&account["namespace"], &account["name"]],
            ["admission", "pitfall-policy-server"]
        );
    }
    for policy in of_kind(&rendered, "ClusterAdmissionPolicy") {
        assert_eq!(policy["spec"]["policyServer"], "pitfall");
        assert!(policy["spec"]["timeoutEvalSeconds"].is_null(), "it would deny before the timeout");
    }
    let late = named(&rendered, "MutatingWebhookConfiguration", "zzz-pitfall-toleration-updates");
    for webhook in items(&late["webhooks"]) {
        assert_eq!(webhook["clientConfig"]["service"]["name"], "policy-server-pitfall");
    }
}

#[test]
fn the_operators_fields_win() {
    let env = json!([{"name": "KUBEWARDEN_POLICY_TIMEOUT", "value": "9"}]);
    let spec =
        json!({"replicas": 3, "imagePullSecret": "login", "serviceAccountName": "own", "env": env});
    let values = own_server(spec);
    let rendered = render(values.clone());
    assert_eq!(
        named(&rendered, "PolicyServer", "pitfall")["spec"],
        values["kubewarden"]["ownPolicyServer"]["spec"]
    );
    assert_eq!(granted_account(&rendered)["name"], "own");
    assert!(rendered.iter().all(|object| object["kind"] != "ServiceAccount"));
}

#[test]
fn without_a_cluster_it_has_to_be_given_its_image() {
    let values = json!({"kubewarden": {"ownPolicyServer": {"enabled": true}}});
    assert_refused(values, "set kubewarden.ownPolicyServer.spec.image");
}

/// Kubewarden refuses to move a policy, so an upgrade must not.
#[test]
fn it_is_made_only_on_request() {
    let rendered = render(json!({}));
    assert!(rendered.iter().all(|object| object["kind"] != "PolicyServer"));
    assert_eq!(granted_account(&rendered)["name"], "policy-server");
}
