use std::collections::{BTreeMap, BTreeSet};

use pitfall_sdk::prelude::*;
use pitfall_sdk::text::{enumerate, is_placeholder};
use pitfall_sources::{Build, Built, Target};
use serde_json::Value;

use crate::fields;

pub const CODE: Code =
    Code::warn("unmatched-patch", "The `target` of a kustomization's patch matches no object.")
        .only_in(super::FILES)
        .evidence(Evidence::FromSource);

pub fn check(kustomization: &Value, build: &Build, report: &mut Report) {
    let Some(objects) = &build.objects else { return };
    let patches = ["patches", "patchesJson6902"].map(|key| fields::items(kustomization, key));
    let mut matched_names_by_file = BTreeMap::<_, BTreeSet<_>>::new();
    let mut unmatched = Vec::new();
    for (path, patch) in patches.into_iter().flatten() {
        let Ok(target) = Target::deserialize(&patch["target"]) else { continue };
        let file = patch["path"].as_str();
        if !objects.iter().any(target.matcher()) {
            unmatched.push((path, file, target));
        } else if let Some(file) = file {
            matched_names_by_file.entry(file).or_default().insert(target.name);
        }
    }
    for (path, file, target) in unmatched {
        // One without a name is a rule for whatever there may be of its kind.
        if target.name.is_empty() || is_placeholder(&target.name) {
            continue;
        }
        let other_targets = file.and_then(|file| matched_names_by_file.get(file));
        if let Some(remedy) = remedy(&target, objects, other_targets) {
            let problem = "matches no object, so the patch changes nothing.";
            report
                .add(CODE, path.at("target"), problem, remedy)
                .identified_by(format!("{target:?}"));
        }
    }
}

/// `None` if no object may be meant. Then the patch has outlived its target, and does no harm. One
/// with `other_targets` is not meant for those again, nor for an object that merely has the kind.
fn remedy(
    target: &Target,
    objects: &[Built],
    other_targets: Option<&BTreeSet<String>>,
) -> Option<String> {
    let by_name = Target { name: target.name.clone(), ..Target::default() };
    let has_name = by_name.matcher();
    let by_kind = Target { kind: target.kind.clone(), ..Target::default() };
    let is_of_kind = by_kind.matcher();
    let of_kind = || objects.iter().filter(|object| is_of_kind(object));

    if let Some(object) = of_kind().find(|object| has_name(object)) {
        let (kind, api_version) = (&object.kind, quote(&object.api_version));
        return Some(format!("Correct its group and version: the {kind} has {api_version}."));
    }
    let mut names: BTreeSet<_> = of_kind().filter_map(|object| object.names.last()).collect();
    names.retain(|name| other_targets.is_none_or(|others| !others.contains(*name)));
    if let Some(near) = nearest(&target.name, names.iter().map(|name| name.as_str())) {
        return Some(format!("Write {} if that is meant, or remove the patch.", quote(near)));
    }
    let has_namesake = objects.iter().any(has_name);
    if !has_namesake && (names.is_empty() || other_targets.is_some()) {
        return None;
    }
    if names.is_empty() || target.kind.is_empty() {
        return Some("Correct its kind and name, or remove the patch.".into());
    }
    let names = enumerate(names.iter().map(|name| quote(name)));
    Some(format!("Correct its name, or remove the patch. Of that kind, there is {names}."))
}
