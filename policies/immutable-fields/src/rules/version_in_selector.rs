use pitfall_sdk::prelude::*;

use crate::version_label;

pub const CODE: Code = Code::warn(
    "version-in-selector",
    "A workload's selector holds the version of its chart or program.",
)
.evidence(Evidence::Reproduced);

pub fn check(request: &Request, report: &mut Report) -> Checked {
    let path = path!["spec", "selector", "matchLabels"];
    let labels: Lenient<Labels> = request.object.read_at(&path)?;
    let Some(labels) = labels.given() else { return Ok(()) };
    let name = &request.object.metadata()?.name;
    if let Some((key, value)) = version_label::find(labels, name).first() {
        let problem = format!(
            "is {}, and a selector cannot be changed, so a release with another version is refused.",
            quote(value)
        );
        let remedy = "Before the first install, select by name, instance and component only. \
                      After it, keep this value for good.";
        report.add(CODE, path.at(*key), problem, remedy);
    }
    Ok(())
}
