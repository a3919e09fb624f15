//! The two constraints that switch the policies on.

use pitfall_catalogue::Module;
use serde_json::{Value, json};

use super::{modules, routes, template};
use crate::object;

/// Gatekeeper sets the action for a whole constraint, so each level takes one.
const REPORTS: [(&str, &str); 2] = [("denials", "deny"), ("warnings", "warn")];

pub fn constraints(excluded_namespaces: &[&str]) -> [Value; 2] {
    let ready = modules().filter(|module| !routes::is_configured(module));
    let policies: Value =
        ready.map(|module| (module.id(), json!({"settings": settings(&module)}))).collect();
    REPORTS.map(|(report, action)| {
        let mut parameters = json!({"report": report, "policies": policies});
        if action == "deny" {
            parameters["onProviderFailure"] = "warn".into();
        }
        json!({
            "apiVersion": "constraints.gatekeeper.sh/v1beta1",
            "kind": template::KIND,
            "metadata": object::metadata(&object::name(&[report])),
            "spec": {
                "enforcementAction": action,
                // The template narrows this for each policy.
                "match": {
                    "kinds": [{"apiGroups": ["*"], "kinds": ["*"]}],
                    "excludedNamespaces": excluded_namespaces,
                },
                "parameters": parameters,
            },
        })
    })
}

fn settings(module: &Module) -> Value {
    let mut settings = object::default_settings(module);
    if module.is_bundle() {
        // The provider's watches start with it, and a slow look-up only warns.
        settings["lookups"] = true.into();
    }
    settings
}
