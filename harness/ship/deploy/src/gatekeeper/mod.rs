//! Manifests that make Gatekeeper ask `pitfall serve`, through its External Data interface.

mod constraint;
mod parameters;

pub use constraint::constraints;
use pitfall_sdk::Linked;
use pitfall_sdk::api::BUILT_IN_GROUPS;
use pitfall_sdk::declaration::{Phase, Route, Target};
use serde_json::{Value, json};

use crate::rbac::{self, Grant};
use crate::{Files, object, yaml};

/// Where the plain manifests expect the provider.
const NAMESPACE: &str = "pitfall";

pub fn files() -> Files {
    let policies = pitfall_catalogue::all().iter().filter(|policy| can_run(policy));
    let grant = Grant {
        role: "provider",
        verbs: rbac::LOOKUP_VERBS,
        namespace: NAMESPACE,
        service_account: "pitfall",
    };
    let roles = grant.of(policies.clone().flat_map(rbac::looked_up));
    let advice = "Gatekeeper refuses this until spec.caBundle holds the CA of `pitfall serve`, as base64 PEM.";
    let mut files = vec![
        ("provider.yaml".into(), yaml::file(advice, &[provider()])),
        ("rbac.yaml".into(), yaml::file("What the provider looks up.", &roles)),
    ];
    for policy in policies {
        let id = policy.id();
        let comment = format!("{}.", policy.declaration.summary);
        let text = yaml::file(&comment, &[template(policy)]);
        files.push((format!("templates/{id}.yaml").into(), text));
        if !is_configured(policy) {
            let text = yaml::file(&comment, &constraints(policy, &[NAMESPACE]));
            files.push((format!("constraints/{id}.yaml").into(), text));
        }
    }
    files
}

/// Gatekeeper calls providers only while it validates and audits.
fn routes(policy: &Linked) -> impl Iterator<Item = &'static Route> {
    policy.declaration.routes.iter().filter(|route| route.phase != Phase::LastMutating)
}

pub fn can_run(policy: &Linked) -> bool {
    routes(policy).next().is_some()
}

/// Whether its settings name the kinds that it is for.
pub fn is_configured(policy: &Linked) -> bool {
    routes(policy).any(|route| matches!(route.target, Target::Configured))
}

/// Whether it is registered for custom resources at large, and not for APIs that it names.
pub fn has_wildcard(policy: &Linked) -> bool {
    routes(policy).any(|route| matches!(route.target, Target::CustomResources))
}

fn kind(policy: &Linked) -> String {
    format!("Pitfall{}", object::pascal_case(policy.id()))
}

fn provider() -> Value {
    json!({
        "apiVersion": "externaldata.gatekeeper.sh/v1beta1",
        "kind": "Provider",
        "metadata": object::metadata("pitfall"),
        // Gatekeeper's webhook has 3 s for all templates, and then admits without a word.
        "spec": {"url": format!("https://pitfall.{NAMESPACE}.svc/gatekeeper"), "timeout": 2},
    })
}

pub fn template(policy: &Linked) -> Value {
    let declaration = policy.declaration;
    let mut facts = json!({
        "id": declaration.id,
        "operations": object::operations(declaration.operations),
        "skippedGroups": if has_wildcard(policy) { BUILT_IN_GROUPS } else { &[] },
        "subresources": declaration.subresources,
    });
    facts.sort_all_objects();
    let rego = include_str!("template.rego").replace("POLICY", &format!("{facts:#}"));
    let kind = kind(policy);
    let mut metadata = object::metadata(&kind.to_lowercase());
    metadata["annotations"] = json!({"description": declaration.summary});
    json!({
        "apiVersion": "templates.gatekeeper.sh/v1",
        "kind": "ConstraintTemplate",
        "metadata": metadata,
        "spec": {
            "crd": {"spec": {
                "names": {"kind": kind},
                "validation": {"openAPIV3Schema": parameters::schema(policy)},
            }},
            "targets": [{"target": "admission.k8s.gatekeeper.sh", "rego": rego}],
        },
    })
}
