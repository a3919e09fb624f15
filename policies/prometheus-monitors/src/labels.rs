//! Holds a selector against labels that a file may show only in part.

use pitfall_sdk::origin::Origin;
use pitfall_sdk::prelude::*;
use pitfall_sdk::text::is_placeholder;

/// What Helm, Argo CD and Flux put on each object that they apply.
const OF_DEPLOYERS: [&str; 7] = [
    "app.kubernetes.io/instance",
    "app.kubernetes.io/managed-by",
    "argocd.argoproj.io/instance",
    "helm.toolkit.fluxcd.io/name",
    "helm.toolkit.fluxcd.io/namespace",
    "kustomize.toolkit.fluxcd.io/name",
    "kustomize.toolkit.fluxcd.io/namespace",
];

/// Whether `selector` may match `labels` once they are filled in and applied.
pub fn may_match(selector: &Selector, labels: &Labels, origin: &Origin, is_stored: bool) -> bool {
    let mut labels = labels.clone();
    for (key, wanted) in selector.sample().iter().filter(|_| !is_stored) {
        let is_open = origin.added_labels.iter().any(|added| added == key)
            || labels.get(key).map_or(OF_DEPLOYERS.contains(&key), is_placeholder);
        if is_open {
            labels.insert(key, wanted);
        }
    }
    selector.matches(&labels)
}

/// What keeps `selector` from matching, in the syntax of `kubectl get -l`.
pub fn unmet(selector: &Selector, labels: &Labels) -> String {
    let wanted = selector.match_labels.iter();
    let required = selector.match_expressions.iter();
    let unmet = Selector {
        match_labels: wanted.filter(|(key, value)| labels.get(key) != Some(value)).collect(),
        match_expressions: OrEmpty(
            required.filter(|each| !each.matches(labels)).cloned().collect(),
        ),
    };
    quote(&unmet.to_string())
}
