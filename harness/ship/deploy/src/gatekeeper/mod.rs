//! Manifests that make Gatekeeper ask `pitfall serve`, through its External Data interface.

mod constraint;
mod parameters;

pub use constraint::constraints;
use pitfall_catalogue::{Module, takes_written_specs};
use pitfall_sdk::api::BUILT_IN_GROUPS;
use pitfall_sdk::declaration::{Phase, Route, Target};
use serde_json::{Value, json};

use crate::rbac::{self, Grant};
use crate::{Files, object, yaml};

/// Where the plain manifests expect the provider.
const NAMESPACE: &str = "pitfall";

pub fn files() -> Files {
    let modules = Vec::from_iter(pitfall_catalogue::deployed().filter(can_run));
    let grant = Grant {
        role: "provider",
        verbs: rbac::LOOKUP_VERBS,
        namespace: NAMESPACE,
        service_account: "pitfall",
    };
    let roles = grant.of(modules.iter().flat_map(Module::looked_up));
    let advice = "Gatekeeper refuses this until spec.caBundle holds the CA of `pitfall serve`, as base64 PEM.";
    let mut files = vec![
        ("provider.yaml".into(), yaml::file(advice, &[provider()])),
        ("rbac.yaml".into(), yaml::file("What the provider looks up.", &roles)),
    ];
    for module in &modules {
        let id = module.id();
        let comment = format!("{}.", module.declaration.summary);
        let text = yaml::file(&comment, &[template(module)]);
        files.push((format!("templates/{id}.yaml").into(), text));
        if !is_configured(module) {
            let text = yaml::file(&comment, &constraints(module, &[NAMESPACE]));
            files.push((format!("constraints/{id}.yaml").into(), text));
        }
    }
    files
}

/// Gatekeeper calls providers only while it validates and audits.
fn routes(module: &Module) -> impl Iterator<Item = &'static Route> {
    module.declaration.routes.iter().filter(|route| route.phase != Phase::LastMutating)
}

pub fn can_run(module: &Module) -> bool {
    routes(module).next().is_some()
}

/// Whether its settings name the kinds that it is for.
pub fn is_configured(module: &Module) -> bool {
    routes(module).any(|route| matches!(route.target, Target::Configured))
}

/// Whether it is registered for custom resources at large, and not for APIs that it names.
pub fn has_wildcard(module: &Module) -> bool {
    routes(module).any(|route| matches!(route.target, Target::CustomResources))
}

fn kind(module: &Module) -> String {
    format!("Pitfall{}", object::pascal_case(module.id()))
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

pub fn template(module: &Module) -> Value {
    let declaration = module.declaration;
    let mut facts = json!({
        "id": declaration.id,
        "operations": object::operations(declaration.operations),
        "skippedGroups": if has_wildcard(module) { BUILT_IN_GROUPS } else { &[] },
        "writtenSpecsOnly": routes(module).all(takes_written_specs),
        "subresources": declaration.subresources,
    });
    facts.sort_all_objects();
    let rego = include_str!("template.rego").replace("POLICY", &format!("{facts:#}"));
    let kind = kind(module);
    let mut metadata = object::metadata(&kind.to_lowercase());
    metadata["annotations"] = json!({"description": declaration.summary});
    json!({
        "apiVersion": "templates.gatekeeper.sh/v1",
        "kind": "ConstraintTemplate",
        "metadata": metadata,
        "spec": {
            "crd": {"spec": {
                "names": {"kind": kind},
                "validation": {"openAPIV3Schema": parameters::schema(module)},
            }},
            "targets": [{"target": "admission.k8s.gatekeeper.sh", "rego": rego}],
        },
    })
}
