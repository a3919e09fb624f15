//! Constraints: a pair for each way in which a policy's routes select objects.

use std::collections::{BTreeMap, BTreeSet};

use pitfall_catalogue::Module;
use pitfall_sdk::declaration::{Route, Target};
use serde_json::{Value, json};

use crate::object;

/// Gatekeeper sets the action for a whole constraint, so each level takes one.
const REPORTS: [(&str, &str); 2] = [("denials", "deny"), ("warnings", "warn")];

pub fn constraints(module: &Module, excluded_namespaces: &[&str]) -> Vec<Value> {
    // A constraint matches a kind in every version, and does not mind kinds that are missing.
    // So routes that select alike are merged, or an object would be reported once for each.
    let mut groups = BTreeMap::<_, Vec<_>>::new();
    for route in super::routes(module) {
        let selection = (route.labels, route.object, object::spared_namespace(route));
        groups.entry(selection).or_default().push(route);
    }
    let mut settings = object::default_settings(module);
    if module.is_bundle() {
        // The provider's watches start with it, and a slow look-up only warns.
        settings["lookups"] = true.into();
    }
    let mut constraints = Vec::new();
    for (position, routes) in groups.values().enumerate() {
        let suffix = match routes[0].name {
            _ if position == 0 => "",
            "" => "main",
            name => name,
        };
        for (report, action) in REPORTS {
            let mut parameters = json!({"report": report, "settings": settings});
            if action == "deny" {
                parameters["onProviderFailure"] = "warn".into();
            }
            constraints.push(json!({
                "apiVersion": "constraints.gatekeeper.sh/v1beta1",
                "kind": super::kind(module),
                "metadata": object::metadata(&object::name(&[module.id(), suffix, report])),
                "spec": {
                    "enforcementAction": action,
                    "match": matching(routes, excluded_namespaces),
                    "parameters": parameters,
                },
            }));
        }
    }
    constraints
}

fn matching(routes: &[&Route], excluded_namespaces: &[&str]) -> Value {
    let mut groups = BTreeMap::<_, BTreeSet<_>>::new();
    for route in routes {
        match route.target {
            Target::Apis(apis) => {
                for api in apis {
                    groups.entry(api.group()).or_default().insert(api.kind);
                }
            }
            // The template leaves built-in groups out, which a constraint cannot.
            Target::CustomResources => {
                groups.insert("*", BTreeSet::from(["*"]));
            }
            // The chart takes them from the settings.
            Target::Configured => {}
        }
    }
    let kinds: Vec<_> =
        groups.iter().map(|(group, kinds)| json!({"apiGroups": [group], "kinds": kinds})).collect();
    let route = routes[0];
    let excluded = [object::spared_namespace(route).as_slice(), excluded_namespaces].concat();
    let mut matching = json!({"kinds": kinds, "excludedNamespaces": excluded});
    if let Some(selector) = object::label_selector(route) {
        matching["labelSelector"] = selector;
    }
    if let Some((namespace, name)) = route.object {
        matching["namespaces"] = json!([namespace]);
        matching["name"] = name.into();
    }
    matching
}
