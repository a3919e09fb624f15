use pitfall_sdk::prelude::*;

use crate::version_label;

pub const CODE: Code = Code::warn(
    "version-in-claim-template",
    "A StatefulSet's claim template is labelled with the version of its chart or program.",
)
.evidence(Evidence::Reproduced);

#[derive(Deserialize)]
struct Template {
    metadata: OrEmpty<Metadata>,
}

pub fn check(request: &Request, report: &mut Report) -> Checked {
    if !request.is(api::STATEFUL_SET) {
        return Ok(());
    }
    let path = path!["spec", "volumeClaimTemplates"];
    let templates: Lenient<Vec<Template>> = request.object.read_at(&path)?;
    let name = &request.object.metadata()?.name;
    for (index, template) in templates.given().into_iter().flatten().enumerate() {
        if let Some((key, value)) = version_label::find(&template.metadata.labels, name).first() {
            let problem = format!(
                "is {}, and a claim template cannot be changed, so a release with another version \
                 is refused.",
                quote(value)
            );
            let remedy = "Before the first install, give the template only labels that stay. \
                          After it, keep this value for good.";
            report.add(CODE, path.join(&path![index, "metadata", "labels", *key]), problem, remedy);
        }
    }
    Ok(())
}
