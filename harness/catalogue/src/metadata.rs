//! The `io.kubewarden.metadata` section that a module's declaration implies.

use pitfall_sdk::Operation;
use pitfall_sdk::declaration::{Phase, Route, Target};
use serde_json::{Value, json};

use crate::module::Module;

/// The first release whose look-ups take field masks.
const FIELD_MASKS_SINCE: &str = "1.33.0";

pub fn metadata(module: &Module) -> Value {
    let declaration = module.declaration;
    let looks_up = module.lookups().next().is_some();
    let routes = declaration.routes.iter().filter(|route| is_safe_as_bare_rules(route));
    let mut metadata = json!({
        "protocolVersion": "v1",
        "executionMode": "kubewarden-wapc",
        "rules": routes.flat_map(rules).collect::<Vec<_>>(),
        "mutating": declaration.mutation_setting.is_some(),
        "backgroundAudit": declaration.routes.iter().all(|route| route.phase != Phase::LastMutating),
        "contextAwareResources": context_aware_resources(module),
        "hostCapabilities": Vec::from_iter(looks_up.then_some("kubernetes/list_resources_all")),
        "annotations": {
            "io.kubewarden.policy.title": declaration.id,
            "io.kubewarden.policy.description": declaration.summary,
            "io.kubewarden.policy.version": env!("CARGO_PKG_VERSION"),
            "io.kubewarden.policy.license": env!("CARGO_PKG_LICENSE"),
            "io.kubewarden.policy.author": "The Pitfall authors",
            "io.kubewarden.policy.category": "Resource validation",
            "io.kubewarden.policy.usage": module.readme,
        },
    });
    if looks_up {
        metadata["minimumKubewardenVersion"] = FIELD_MASKS_SINCE.into();
    }
    metadata
}

/// `kwctl scaffold manifest` makes a webhook of the metadata's rules that fails closed, and has no
/// selector or match condition. A route that is tolerable only with those is left to the chart.
fn is_safe_as_bare_rules(route: &Route) -> bool {
    matches!(route.target, Target::Apis(_))
        && route.labels.is_empty()
        && route.object.is_none()
        && route.phase != Phase::LastMutating
}

/// One webhook rule for each API, since the audit scanner fails on a combination of group and
/// resource that is not served. Selectors and match conditions have no place in them.
pub fn rules(route: &Route) -> Vec<Value> {
    let operations: Vec<_> = route.operations.iter().copied().map(Operation::as_str).collect();
    let rule = |group: &str, version: &str, resource: &str| {
        json!({
            "apiGroups": [group],
            "apiVersions": [version],
            "resources": [resource],
            "operations": operations,
        })
    };
    match route.target {
        Target::Apis(apis) => {
            apis.iter().map(|api| rule(api.group(), api.version(), api.resource)).collect()
        }
        Target::CustomResources => vec![rule("*", "*", "*")],
        // The chart makes them from the settings.
        Target::Configured => Vec::new(),
    }
}

pub fn context_aware_resources(module: &Module) -> Vec<Value> {
    let apis = module.looked_up().into_iter();
    apis.map(|api| json!({"apiVersion": api.api_version, "kind": api.kind})).collect()
}
