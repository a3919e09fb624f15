use pitfall_embedded::Budget;
use pitfall_sdk::prelude::*;
use serde_json::Value;

use crate::syntax::{Fault, Format};

pub const CODE: Code =
    Code::deny("invalid-patch", "A patch or Helm values that are held as a string are not YAML.")
        .only_in(Venue::OFFLINE)
        .evidence(Evidence::FromReports);

pub const KUSTOMIZATION: Api = Api::document("kustomize.config.k8s.io/v1beta1", "Kustomization");
pub const COMPONENT: Api = Api::document("kustomize.config.k8s.io/v1alpha1", "Component");
pub const FLUX_KUSTOMIZATION: Api =
    Api::namespaced("kustomize.toolkit.fluxcd.io/v1", "Kustomization", "kustomizations");
pub const HELM_RELEASE: Api =
    Api::namespaced("helm.toolkit.fluxcd.io/v2", "HelmRelease", "helmreleases");
pub const APPLICATION: Api = Api::namespaced("argoproj.io/v1alpha1", "Application", "applications");
pub const SYNC_SET: Api = Api::namespaced("hive.openshift.io/v1", "SyncSet", "syncsets");
pub const SELECTOR_SYNC_SET: Api =
    Api::cluster_scoped("hive.openshift.io/v1", "SelectorSyncSet", "selectorsyncsets");

/// A star stands for each item of a list.
const FIELDS: [(Api, &str); 12] = [
    (KUSTOMIZATION, "patches.*.patch"),
    (KUSTOMIZATION, "patchesJson6902.*.patch"),
    (COMPONENT, "patches.*.patch"),
    (COMPONENT, "patchesJson6902.*.patch"),
    (FLUX_KUSTOMIZATION, "spec.patches.*.patch"),
    (HELM_RELEASE, "spec.postRenderers.*.kustomize.patches.*.patch"),
    (APPLICATION, "spec.source.helm.values"),
    (APPLICATION, "spec.source.kustomize.patches.*.patch"),
    (APPLICATION, "spec.sources.*.helm.values"),
    (APPLICATION, "spec.sources.*.kustomize.patches.*.patch"),
    (SYNC_SET, "spec.patches.*.patch"),
    (SELECTOR_SYNC_SET, "spec.patches.*.patch"),
];

pub fn check(request: &Request, budget: &Budget, report: &mut Report) -> Checked {
    let fields = Vec::from_iter(FIELDS.iter().filter(|(api, _)| request.is(*api)));
    if fields.is_empty() {
        return Ok(());
    }
    let object: Value = request.object.read_whole()?;
    for (path, value) in fields.iter().flat_map(|(_, field)| find(&object, field)) {
        let Some(text) = value.as_str() else { continue };
        let fault = Format::Yaml.fault(text, budget).map_err(|_| budget.exceeded_at(&path))?;
        let Some(Fault { line, reason }) = fault else { continue };
        let problem =
            format!("is not valid YAML at its line {line} ({reason}), so it cannot be applied.");
        let finding = report.add(CODE, path, problem, "Correct that line, or the one before it.");
        finding.identified_by("");
        // A report shows the line that it points at, and this one may hold a Secret's value.
        if !["/data", "/stringData"].iter().any(|pointer| text.contains(pointer)) {
            finding.at_line_in_value(line);
        }
    }
    Ok(())
}

fn find<'a>(object: &'a Value, field: &str) -> Vec<(Path, &'a Value)> {
    let mut found = vec![(path![], object)];
    for step in field.split('.') {
        let children = |(path, value): (Path, &'a Value)| match (step, value) {
            ("*", Value::Array(items)) => {
                items.iter().enumerate().map(|(index, item)| (path.at(index), item)).collect()
            }
            _ => Vec::from_iter(value.get(step).map(|child| (path.at(step), child))),
        };
        found = found.into_iter().flat_map(children).collect();
    }
    found
}
