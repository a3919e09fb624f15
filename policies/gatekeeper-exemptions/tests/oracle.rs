//! The policy against what Gatekeeper 3.21.1 answered, and the settings that it refuses.

use std::borrow::Cow;

use pitfall_gatekeeper_exemptions::GatekeeperExemptions;
use pitfall_sdk::cluster::{Lookup, Source, Unavailable};
use pitfall_sdk::verdict::{Verdict, codes_in};
use pitfall_sdk::{Linked, api};
use serde_json::{Value, json};

const POLICY: Linked = Linked::of::<GatekeeperExemptions>();

/// A cluster that holds Gatekeeper's Deployment and nothing else.
struct Installed(String);

impl Source for Installed {
    fn list(&self, lookup: &Lookup) -> Result<Vec<Cow<'_, str>>, Unavailable> {
        Ok((lookup.api == api::DEPLOYMENT).then(|| Cow::from(&self.0)).into_iter().collect())
    }

    fn is_complete(&self) -> bool {
        true
    }
}

fn rows() -> Vec<Value> {
    let rows: Vec<Value> =
        serde_json::from_str(include_str!("../../../testdata/oracles/ignore-label.json")).unwrap();
    assert!(rows.iter().any(|row| row["allowed"] == false));
    rows
}

fn answer(row: &Value, settings: Value) -> Verdict {
    let deployment = json!({
        "metadata": {"name": "manager", "namespace": "gatekeeper-system",
            "labels": {"gatekeeper.sh/operation": "webhook"}},
        "spec": {"template": {"spec": {"containers": [{"args": row["flags"]}]}}}});
    let namespace = |labels: &Value| {
        labels
            .is_object()
            .then(|| json!({"metadata": {"name": row["namespace"], "labels": labels}}))
    };
    let payload = json!({"settings": settings, "request": {
        "operation": row["operation"], "kind": {"version": "v1", "kind": "Namespace"},
        "userInfo": {"username": "admin"},
        "object": namespace(&row["labels"]), "oldObject": namespace(&row["oldLabels"])}});
    POLICY.respond(payload.to_string().as_bytes(), &Installed(deployment.to_string()))
}

#[test]
fn a_strict_policy_denies_exactly_what_gatekeeper_refuses() {
    for row in rows() {
        let verdict = answer(&row, json!({"strict": true}));
        assert_eq!(row["allowed"], verdict.accepted, "{}", row["name"]);
        assert!(verdict.warnings.is_empty(), "{}: {verdict:?}", row["name"]);
    }
}

#[test]
fn by_default_every_refusal_is_found_and_an_old_label_is_a_warning() {
    for row in rows() {
        let verdict = answer(&row, json!({}));
        let codes = codes_in(verdict.message.iter().chain(&verdict.warnings).map(String::as_str));
        let is_refused = row["allowed"] == false;
        assert_eq!(codes.contains("label-without-flag"), is_refused, "{}", row["name"]);
        let is_old = row["oldLabels"].get("admission.gatekeeper.sh/ignore").is_some();
        assert_eq!(verdict.accepted, !is_refused || is_old, "{}", row["name"]);
    }
}

#[test]
fn settings_that_would_match_nothing_are_refused() {
    for (settings, cause) in [
        (json!({"criticalNamespaces": ["kube-*"]}), "\"kube-*\""),
        (json!({"criticalNamespacePrefixes": [""]}), "criticalNamespacePrefixes"),
        (json!({"criticalNamespaceSelector": {"matchLabel": {"a": "b"}}}), "\"matchLabels\"?"),
        (
            json!({"criticalNamespaceSelector": {"matchExpressions": [{"key": "a", "operator": "in"}]}}),
            "unknown operator",
        ),
    ] {
        let error = POLICY.configure(&settings.to_string()).err().unwrap();
        assert!(error.contains(cause), "{error}");
    }
}
