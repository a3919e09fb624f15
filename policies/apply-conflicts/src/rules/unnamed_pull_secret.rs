use pitfall_sdk::prelude::*;

use crate::subject::Subject;

pub const CODE: Code =
    Code::warn("unnamed-pull-secret", "An entry of `imagePullSecrets` has no name.")
        .evidence(Evidence::Reproduced);

#[derive(Default, Deserialize)]
struct Reference {
    name: Text,
}

pub fn check(subject: &Subject, report: &mut Report) -> Checked {
    let Some(workload) = subject.workload.as_ref().filter(|_| subject.may_be_patched()) else {
        return Ok(());
    };
    let path = workload.pod_path().at("imagePullSecrets");
    let references: Lenient<Vec<Lenient<Reference>>> = subject.request.object.read_at(&path)?;
    let is_unnamed = |reference: &Lenient<Reference>| {
        reference.is_absent()
            || reference.given().is_some_and(|reference| reference.name.is_empty())
    };
    if let Some(index) = references.given().into_iter().flatten().position(is_unnamed) {
        let problem = "has no name. The object is created, but a later client-side apply or Helm 3 \
                       upgrade cannot compute its patch, and fails.";
        let remedy = "Leave out imagePullSecrets when there is no Secret to name.";
        report.add(CODE, path.at(index), problem, remedy);
    }
    Ok(())
}
