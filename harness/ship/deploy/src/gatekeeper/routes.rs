//! Which objects a module is asked about under Gatekeeper.

use std::collections::{BTreeMap, BTreeSet};

use pitfall_catalogue::Module;
use pitfall_sdk::declaration::{Phase, Route, Target};
use serde_json::{Value, json};

use crate::object;

/// Gatekeeper calls providers only while it validates and audits.
pub fn of(module: &Module) -> impl Iterator<Item = &'static Route> + use<> {
    module.declaration.routes.iter().filter(|route| route.phase != Phase::LastMutating)
}

pub fn can_run(module: &Module) -> bool {
    of(module).next().is_some()
}

/// Whether its settings name the kinds that it is for.
pub fn is_configured(module: &Module) -> bool {
    of(module).any(|route| matches!(route.target, Target::Configured))
}

/// Whether it is registered for custom resources at large, and not for APIs that it names.
pub fn has_wildcard(module: &Module) -> bool {
    of(module).any(|route| matches!(route.target, Target::CustomResources))
}

/// The kinds of all its routes, as a constraint's `match.kinds` spells them.
pub fn kinds(module: &Module) -> Vec<Value> {
    kinds_of(of(module))
}

/// What the Rego needs to know of a route.
pub fn describe(route: &Route) -> Value {
    let mut facts = json!({
        "kinds": kinds_of([route]),
        "excludedNamespaces": object::spared_namespace(route).as_slice(),
        "labels": Value::from_iter(route.labels.iter().copied()),
    });
    if let Some(namespace_and_name) = route.object {
        facts["object"] = json!(namespace_and_name);
    }
    facts
}

fn kinds_of<'a>(routes: impl IntoIterator<Item = &'a Route>) -> Vec<Value> {
    let mut groups = BTreeMap::<_, BTreeSet<_>>::new();
    for route in routes {
        match route.target {
            Target::Apis(apis) => {
                for api in apis {
                    groups.entry(api.group()).or_default().insert(api.kind);
                }
            }
            // The template leaves built-in groups out.
            Target::CustomResources => {
                groups.insert("*", BTreeSet::from(["*"]));
            }
            // The constraint's parameters name them.
            Target::Configured => {}
        }
    }
    groups.iter().map(|(group, kinds)| json!({"apiGroups": [group], "kinds": kinds})).collect()
}
