//! What all our objects share.

use pitfall_catalogue::{Module, takes_written_specs};
use pitfall_sdk::declaration::{Route, Target};
use pitfall_sdk::{Operation, api};
use serde_json::{Map, Value, json};

use crate::release::VERSION;

/// Joins the parts that are not empty: `pitfall-<policy>-<route>`.
pub fn name(parts: &[&str]) -> String {
    let parts = ["pitfall"].iter().chain(parts).filter(|part| !part.is_empty());
    parts.copied().collect::<Vec<_>>().join("-")
}

pub fn metadata(name: &str) -> Value {
    json!({
        "name": name,
        "labels": {"app.kubernetes.io/name": "pitfall", "app.kubernetes.io/version": VERSION},
    })
}

/// The modules of the first release, which deny from the start.
const FIRST_RELEASED: [&str; 9] = [
    "cgroup-driver",
    "field-types",
    "gatekeeper-exemptions",
    "kubelet-settings",
    "kubeletconfig-pools",
    "pod-mutators",
    "selector-values",
    "toleration-updates",
    "webhook-deadlock",
];

/// Whether it only warns until the operator says otherwise, so that an upgrade denies nothing new.
pub fn warns_by_default(module: &Module) -> bool {
    !FIRST_RELEASED.contains(&module.id())
}

/// The settings that a module starts with.
pub fn default_settings(module: &Module) -> Value {
    json!({"warnOnly": warns_by_default(module)})
}

pub fn label_selector(route: &Route) -> Option<Value> {
    let labels: Map<_, _> =
        route.labels.iter().map(|&(key, value)| (key.into(), value.into())).collect();
    (!labels.is_empty()).then(|| json!({"matchLabels": labels}))
}

pub fn operations(operations: &[Operation]) -> Vec<&'static str> {
    operations.iter().copied().map(Operation::as_str).collect()
}

/// The namespace that a cluster starts from, if the route's rules could cover its pods or their
/// workloads. Other routes must see it: its labels and its kubelet-config are what some policies
/// are about.
pub fn spared_namespace(route: &Route) -> Option<&'static str> {
    let covers_pods = match route.target {
        Target::Apis(apis) => apis.contains(&api::POD) || takes_written_specs(route),
        Target::CustomResources | Target::Configured => true,
    };
    covers_pods.then_some("kube-system")
}

/// `selector-values` as `SelectorValues`.
pub fn pascal_case(id: &str) -> String {
    let capitalised = |word: &str| {
        let mut word = word.to_owned();
        if let Some(first) = word.get_mut(..1) {
            first.make_ascii_uppercase();
        }
        word
    };
    id.split(['-', '.']).map(capitalised).collect()
}
