//! The chart's values and their schema: the written part, then one entry per API and policy.

use pitfall_sdk::Linked;
use serde_json::{Map, Value, json};

use super::optional;
use crate::{Release, gatekeeper, yaml};

pub fn defaults() -> String {
    let mut lines = vec![
        include_str!("../../chart/values.yaml").to_owned(),
        "# Kubewarden: whether to register policies for APIs that are installed separately.".into(),
        "# `auto` follows what the cluster serves at install or upgrade; `true` and `false` decide."
            .into(),
        "apis:".into(),
    ];
    for (name, policies) in optional::switches() {
        lines.push(format!("  {name}: auto # {}", Vec::from_iter(policies).join(", ")));
    }
    lines.extend([
        String::new(),
        "# Each policy's README lists its `settings`. `digest` pins its module (Kubewarden)."
            .into(),
        "policies:".into(),
    ]);
    for policy in pitfall_catalogue::all() {
        lines.push(format!("  # {}.", policy.declaration.summary));
        if gatekeeper::is_configured(policy) {
            lines.push("  # Deployed only when given settings.rules, each with an apiVersion and a resource.".into());
        }
        if !gatekeeper::can_run(policy) {
            lines.push("  # Gatekeeper cannot run it.".into());
        }
        lines.push(format!("  {}:", policy.id()));
        lines.push("    enabled: true\n    digest: \"\"\n    settings: {}".into());
        if gatekeeper::has_wildcard(policy) {
            lines.extend([
                "    # Kubewarden's audit scanner skips wildcard rules, so list what it should audit:".into(),
                "    #   - {apiVersion: monitoring.coreos.com/v1, resource: servicemonitors}".into(),
                "    audit: []".into(),
            ]);
        }
    }
    lines.join("\n") + "\n"
}

pub fn schema() -> String {
    let mut schema: Value = serde_json::from_str(include_str!("../../chart/values.schema.json"))
        .expect("the written schema is JSON");
    let switch = json!({"enum": ["auto", true, false]});
    let switches = optional::switches().into_keys().map(|name| (name, switch.clone()));
    let policies = pitfall_catalogue::all().iter();
    schema["properties"]["apis"] = closed(switches.collect());
    schema["properties"]["policies"] =
        closed(policies.map(|policy| (policy.id().into(), policy_schema(policy))).collect());
    schema.sort_all_objects();
    format!("{schema:#}\n")
}

fn policy_schema(policy: &Linked) -> Value {
    let mut properties = Map::from_iter([
        ("enabled".into(), json!({"type": "boolean"})),
        ("digest".into(), json!({"$ref": "#/definitions/digest"})),
        ("settings".into(), policy.settings_schema()),
    ]);
    if gatekeeper::has_wildcard(policy) {
        properties.insert("audit".into(), json!({"$ref": "#/definitions/audit"}));
    }
    closed(properties)
}

fn closed(properties: Map<String, Value>) -> Value {
    json!({"type": "object", "additionalProperties": false, "properties": properties})
}

/// The values that make the chart deploy exactly the modules of `release`.
pub fn pinned(release: &Release) -> String {
    let entry = |policy: &Linked| match release.published(policy) {
        Some(module) => json!({"digest": module.digest}),
        None => json!({"enabled": false}),
    };
    let policies: Map<_, _> =
        pitfall_catalogue::all().iter().map(|policy| (policy.id().into(), entry(policy))).collect();
    yaml::file(
        "Chart values for the published modules. A policy that was not published is off.",
        &[json!({"registry": release.registry(), "policies": policies})],
    )
}
