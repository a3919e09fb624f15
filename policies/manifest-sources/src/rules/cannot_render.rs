use pitfall_sdk::prelude::*;
use pitfall_sdk::text::is_placeholder;
use pitfall_sources::Facts;
use pitfall_yaml::Cause;
use serde_json::Value;

pub const CODE: Code = Code::warn(
    "cannot-render",
    "A Flux or Argo CD object points at a chart or kustomization in the tree that fails to render.",
)
.only_in(super::FILES)
.evidence(Evidence::FromSource);

pub fn check(request: &Request, facts: &Facts, report: &mut Report) -> Checked {
    for target in &facts.pointed_at {
        let Some(fault) = &target.fault else { continue };
        if fault.contains("PatchTransformer") && has_invalid_patch(request)? {
            continue;
        }
        let problem = format!(
            "names a folder that cannot be rendered, so nothing from it is applied or updated: {}.",
            fault.trim_end_matches('.')
        );
        let remedy = "Mend the folder, or what this object passes to it.";
        report.add(CODE, target.path.clone(), problem, remedy).identified_by("");
    }
    Ok(())
}

/// Whether a Flux object's own patch is not YAML, which embedded-config reports with its line.
fn has_invalid_patch(request: &Request) -> Result<bool, Unreadable> {
    let object: Value = request.object.read_whole()?;
    let patches = object["spec"]["patches"].as_array().into_iter().flatten();
    Ok(patches.filter_map(|patch| patch["patch"].as_str()).any(|text| {
        let error = pitfall_yaml::documents(text).err();
        error.is_some_and(|error| matches!(error.cause, Cause::Syntax(_))) && !is_placeholder(text)
    }))
}
