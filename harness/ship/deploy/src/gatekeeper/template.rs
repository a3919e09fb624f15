//! ConstraintTemplates: the one that is deployed, and one for each policy alone.

use pitfall_catalogue::{Module, takes_written_specs};
use pitfall_sdk::api::BUILT_IN_GROUPS;
use serde_json::{Value, json};

use super::{modules, parameters, routes};
use crate::object;

pub const KIND: &str = "PitfallPolicies";

pub fn for_all_policies() -> Value {
    let policies = modules().map(|module| {
        let mut facts = facts(&module);
        facts["routes"] = routes::of(&module).map(routes::describe).collect();
        (module.id(), facts)
    });
    let rego = rego(policies.collect(), include_str!("all_policies.rego"));
    let description = "Pitfall's policies, in one call to its provider";
    template(KIND, description, parameters::for_all_policies(modules()), rego)
}

pub fn for_one_policy(module: &Module) -> Value {
    let kind = format!("Pitfall{}", object::pascal_case(module.id()));
    let rego = rego(json!({module.id(): facts(module)}), include_str!("one_policy.rego"));
    template(&kind, module.declaration.summary, parameters::for_one_policy(module), rego)
}

fn facts(module: &Module) -> Value {
    json!({
        "operations": object::operations(module.declaration.operations),
        "skippedGroups": if routes::has_wildcard(module) { BUILT_IN_GROUPS } else { &[] },
        "writtenSpecsOnly": routes::of(module).all(takes_written_specs),
        "subresources": module.declaration.subresources,
    })
}

/// `choice` defines `settings`: those of each policy that the constraint wants for the object.
fn rego(mut policies: Value, choice: &str) -> String {
    policies.sort_all_objects();
    let common = include_str!("common.rego").replace("POLICIES", &format!("{policies:#}"));
    format!("{common}\n{choice}")
}

fn template(kind: &str, description: &str, parameters: Value, rego: String) -> Value {
    let mut metadata = object::metadata(&kind.to_lowercase());
    metadata["annotations"] = json!({"description": description});
    json!({
        "apiVersion": "templates.gatekeeper.sh/v1",
        "kind": "ConstraintTemplate",
        "metadata": metadata,
        "spec": {
            "crd": {"spec": {"names": {"kind": kind}, "validation": {"openAPIV3Schema": parameters}}},
            "targets": [{"target": "admission.k8s.gatekeeper.sh", "rego": rego}],
        },
    })
}
