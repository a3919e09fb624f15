//! The Rego that all templates share, under opa, with replies in the shapes that Gatekeeper gives it.

use pitfall_sdk::cluster::NoCluster;
use pitfall_sdk::{Cluster, Request};
use serde_json::{Value, json};

use crate::opa::Opa;
use crate::support::*;

/// Stands in for Gatekeeper's built-in. A wrong provider or key makes it undefined.
pub const HARNESS: &str = r#"
package harness

import rego.v1

provider(call) := input.reply if {
  call.provider == "pitfall"
  [json.unmarshal(key) | some key in call.keys] == input.keys
}

reported(report) := [violation.msg |
  some violation in data.pitfall.violation
    with external_data as provider
    with input.parameters.report as report
]

result := [reported("denials"), reported("warnings")]
"#;

const NOTHING: [&str; 0] = [];

/// A constraint on one policy's template, and a request for it.
struct Constraint {
    opa: Opa,
    policy: &'static str,
    review: Value,
    parameters: Value,
}

impl Constraint {
    fn new() -> Self {
        let review = json!({
            "operation": "CREATE",
            "kind": {"group": "example.com", "version": "v1", "kind": "Widget"},
            "object": {"metadata": {"name": "a"}},
        });
        Self {
            opa: Opa::new(),
            policy: "selector-values",
            review,
            parameters: json!({"settings": {"warnOnly": false}}),
        }
    }

    /// What the constraints for denials and for warnings report.
    fn ask(&self, reply: &Value) -> (Vec<String>, Vec<String>) {
        let settings = self.parameters.get("settings").cloned().unwrap_or(json!({}));
        let key = json!({"policy": self.policy, "settings": settings, "request": self.review});
        let mut input =
            json!({"review": self.review, "parameters": self.parameters, "keys": [key]});
        if !reply.is_null() {
            input["reply"] = reply.clone();
        }
        let template = format!("pitfall{}", self.policy.replace('-', ""));
        serde_json::from_value(self.opa.eval(&template, HARNESS, &input)).unwrap()
    }

    #[track_caller]
    fn expect<const D: usize, const W: usize>(
        &self,
        reply: &Value,
        denials: [&str; D],
        warnings: [&str; W],
    ) {
        let found = self.ask(reply);
        assert!(
            found.0 == denials && found.1 == warnings,
            "{reply} for {}: {found:?}",
            self.review
        );
    }
}

fn reply(responses: Value, errors: Value, status: u16, system_error: &str) -> Value {
    json!({"responses": responses, "errors": errors, "status_code": status, "system_error": system_error})
}

fn answer(value: Value) -> Value {
    reply(json!([["0", value]]), json!([]), 200, "")
}

fn denial() -> Value {
    answer(json!({"allowed": false, "message": "no", "warnings": ["also"]}))
}

fn not_checked(cause: &str) -> String {
    format!("selector-values/not-checked: the provider failed, so nothing was checked: {cause}")
}

#[test]
fn every_template_compiles_in_both_dialects() {
    let opa = Opa::new();
    for template in plain("artifacts/gatekeeper/templates") {
        let file = format!("{}.rego", template["metadata"]["name"].as_str().unwrap());
        for dialect in ["--v0-compatible=true", "--v0-compatible=false"] {
            let arguments =
                ["check", "--strict", dialect, "--capabilities", "capabilities.json", &file];
            opa.0.run("opa", &arguments).unwrap();
        }
    }
}

#[test]
fn each_constraint_reports_its_own_level() {
    let mut constraint = Constraint::new();
    constraint.expect(&denial(), ["no"], ["also"]);
    constraint.expect(
        &answer(json!({"allowed": true, "message": "", "warnings": ["a", "b"]})),
        NOTHING,
        ["a", "b"],
    );
    constraint.expect(
        &answer(json!({"allowed": true, "message": "", "warnings": []})),
        NOTHING,
        NOTHING,
    );

    let mut cached = denial();
    cached["status_code"] = 0.into();
    constraint.expect(&cached, ["no"], ["also"]);

    constraint.parameters = json!({});
    constraint.review["operation"] = "".into();
    constraint.expect(&denial(), ["no"], ["also"]);
}

#[test]
fn a_warning_that_the_module_split_is_whole_again() {
    let linked = pitfall_catalogue::find("selector-values").unwrap();
    let policy = linked.configure("{}").unwrap();
    let key = "long-".repeat(12);
    let labels = json!({format!("{key}a"): null, format!("{key}b"): null});
    let object = json!({"spec": {key.repeat(2): {"selector": {"matchLabels": labels}}}});
    let object = object.to_string();
    let request = Request::create("example.com/v1", "Widget", &object);
    let findings = policy.judge(&request, &Cluster::new(&NoCluster)).findings;

    let payload = format!(
        r#"{{"settings": {{}}, "request": {{"operation": "CREATE", "userInfo": {{"username": "a"}},
            "kind": {{"group": "example.com", "version": "v1", "kind": "Widget"}}, "object": {object}}}}}"#
    );
    let pieces = linked.respond(payload.as_bytes(), &NoCluster).warnings;
    assert!(pieces.len() > 2, "{pieces:?}");

    let reply = answer(json!({"allowed": true, "warnings": pieces}));
    Constraint::new().expect(&reply, NOTHING, [&findings[0].to_string(), &findings[1].to_string()]);
}

#[test]
fn every_failure_warns_and_blocks_only_on_request() {
    let none = json!([]);
    let no_verdict = "its reply holds no verdict";
    let mut constraint = Constraint::new();
    for (reply, cause) in [
        (reply(Value::Null, Value::Null, 500, "connection refused"), "connection refused"),
        (reply(none.clone(), none.clone(), 200, "overloaded"), "overloaded"),
        (reply(none.clone(), json!([["0", "unknown policy"]]), 200, ""), "unknown policy"),
        (reply(none.clone(), none.clone(), 503, ""), "it answered with HTTP status 503"),
        (reply(none.clone(), none.clone(), 200, ""), no_verdict),
        (answer(Value::Null), no_verdict),
        (answer(json!({"allowed": "false"})), no_verdict),
        (Value::Null, no_verdict),
    ] {
        let message = not_checked(cause);
        constraint.parameters["onProviderFailure"] = "warn".into();
        constraint.expect(&reply, NOTHING, [&message]);
        constraint.parameters["onProviderFailure"] = "deny".into();
        constraint.expect(&reply, [&message], [&message]);
    }
}

#[test]
fn a_failure_never_blocks_a_warn_only_roll_out_or_the_way_back() {
    let (down, message) = (reply(Value::Null, Value::Null, 500, "down"), not_checked("down"));
    let mut constraint = Constraint::new();
    constraint.parameters = json!({"onProviderFailure": "deny", "settings": {"warnOnly": true}});
    constraint.expect(&down, NOTHING, [&message]);

    constraint.parameters["settings"] = json!({});
    for group in ["constraints.gatekeeper.sh", "crd.projectcalico.org", "cilium.io"] {
        constraint.review["kind"]["group"] = group.into();
        constraint.expect(&down, NOTHING, [&message]);
    }
    constraint.review["kind"]["group"] = "not-cilium.io".into();
    constraint.expect(&down, [&message], [&message]);
}

#[test]
fn what_the_policy_would_pass_unseen_is_not_sent() {
    let mut constraint = Constraint::new();
    constraint.parameters["onProviderFailure"] = "deny".into();
    let review = constraint.review.clone();
    for (field, value) in [
        ("kind", json!({"group": "", "version": "v1", "kind": "Pod"})),
        ("kind", json!({"group": "coordination.k8s.io", "version": "v1", "kind": "Lease"})),
        ("kind", json!({"group": "apps", "version": "v1", "kind": "Deployment"})),
        ("operation", json!("DELETE")),
        ("subResource", json!("status")),
        ("object", json!({"metadata": {"deletionTimestamp": "2026-01-01T00:00:00Z"}})),
    ] {
        constraint.review = review.clone();
        constraint.review[field] = value;
        constraint.expect(&denial(), NOTHING, NOTHING);
    }
}

#[test]
fn the_bundle_is_asked_only_about_specs_that_people_write() {
    let mut constraint = Constraint { policy: "everyday", ..Constraint::new() };
    let object =
        |replicas: u8, metadata| json!({"metadata": metadata, "spec": {"replicas": replicas}});
    let owned = |owner| object(1, json!({"ownerReferences": [{"name": "other"}, owner]}));
    let plain = object(1, json!({}));
    for (operation, object, old, is_sent) in [
        ("CREATE", plain.clone(), Value::Null, true),
        ("", plain.clone(), Value::Null, true),
        ("UPDATE", object(2, json!({})), plain.clone(), true),
        ("CREATE", owned(json!({"controller": false})), Value::Null, true),
        ("UPDATE", object(1, json!({"labels": {"a": "b"}})), plain.clone(), false),
        ("CREATE", owned(json!({"controller": true})), Value::Null, false),
        ("", owned(json!({"controller": true})), Value::Null, false),
        ("CREATE", json!({"metadata": {}}), Value::Null, false),
    ] {
        constraint.review = json!({
            "operation": operation,
            "kind": {"group": "apps", "version": "v1", "kind": "ReplicaSet"},
            "object": object,
            "oldObject": old,
        });
        match is_sent {
            true => constraint.expect(&denial(), ["no"], ["also"]),
            false => constraint.expect(&denial(), NOTHING, NOTHING),
        }
    }
}
