use std::collections::BTreeSet;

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
    for (path, patch) in patches.into_iter().flatten() {
        let Ok(target) = Target::deserialize(&patch["target"]) else { continue };
        // One without a name is a rule for whatever there may be of its kind.
        if target.name.is_empty() || is_placeholder(&target.name) {
            continue;
        }
        if !objects.iter().any(target.matcher()) {
            let problem = "matches no object, so the patch changes nothing.";
            report
                .add(CODE, path.at("target"), problem, remedy(&target, objects))
                .identified_by(format!("{target:?}"));
        }
    }
}

fn remedy(target: &Target, objects: &[Built]) -> String {
    let by_name = Target { name: target.name.clone(), ..Target::default() };
    let has_name = by_name.matcher();
    let by_kind = Target { kind: target.kind.clone(), ..Target::default() };
    let is_of_kind = by_kind.matcher();
    let of_kind = || objects.iter().filter(|object| is_of_kind(object));

    if let Some(object) = of_kind().find(|object| has_name(object)) {
        let api_version = quote(&object.api_version);
        return format!("Correct its group and version: the {} has {api_version}.", object.kind);
    }
    let names: BTreeSet<_> = of_kind().filter_map(|object| object.names.last()).collect();
    if names.is_empty() || target.kind.is_empty() {
        return "Correct its kind and name, or remove the patch.".into();
    }
    if let Some(near) = nearest(&target.name, names.iter().map(|name| name.as_str())) {
        return format!("Write {} if that is meant, or remove the patch.", quote(near));
    }
    let names = enumerate(names.iter().map(|name| quote(name)));
    format!("Correct its name, or remove the patch. Of that kind, there is {names}.")
}
