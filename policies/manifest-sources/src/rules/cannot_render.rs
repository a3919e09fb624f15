use pitfall_sdk::prelude::*;
use pitfall_sources::Facts;

pub const CODE: Code = Code::warn(
    "cannot-render",
    "A Flux or Argo CD object points at a chart or kustomization in the tree that fails to render.",
)
.only_in(super::FILES)
.evidence(Evidence::FromSource);

pub fn check(facts: &Facts, report: &mut Report) {
    for target in &facts.pointed_at {
        let Some(fault) = &target.fault else { continue };
        let problem = format!(
            "names a folder that cannot be rendered, so nothing from it is applied or updated: {}.",
            fault.trim_end_matches('.')
        );
        let remedy = "Mend the folder, or what this object passes to it.";
        report.add(CODE, target.path.clone(), problem, remedy).identified_by("");
    }
}
