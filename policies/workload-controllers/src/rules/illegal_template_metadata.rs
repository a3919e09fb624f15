use std::collections::BTreeMap;

use pitfall_sdk::labels::{key_fault, value_fault};
use pitfall_sdk::prelude::*;
use pitfall_sdk::text::is_placeholder;
use pitfall_workloads::{Kind, Workload};
use serde::de::IgnoredAny;

pub const CODE: Code = Code::deny(
    "illegal-template-metadata",
    "A template has a finalizer, label or annotation key that the pod, Job or claim made from it \
     may not have.",
)
.evidence(Evidence::Reproduced);

/// The only finalizers that need no domain.
const STANDARD_FINALIZERS: [&str; 3] = ["kubernetes", "orphan", "foregroundDeletion"];

#[derive(Default, Deserialize)]
struct Template {
    metadata: OrEmpty<TemplateMetadata>,
}

#[derive(Default, Deserialize)]
struct TemplateMetadata {
    #[serde(default)]
    labels: Labels,
    annotations: OrEmpty<BTreeMap<String, IgnoredAny>>,
    finalizers: List<Text>,
}

/// A path within `metadata`, and a clause that continues it.
type Fault = (Path, String);

pub fn check(workload: &Workload, object: &Object, venue: Venue, report: &mut Report) -> Checked {
    let mut tell = |template: Path, faults: Vec<Fault>, product: &str| {
        for (field, fault) in faults {
            let problem = format!(
                "{fault}. The API server accepts the template, and refuses every {product} that \
                 is made from it."
            );
            report
                .add(CODE, template.at("metadata").join(&field), problem, "Correct or remove it.")
                .certain_if(workload.wants_pods());
        }
    };
    if workload.kind != Kind::Pod {
        let path = workload.kind.template_path();
        let finalizers: Lenient<Vec<Text>> =
            object.read_at(&path.join(&path!["metadata", "finalizers"]))?;
        tell(path, in_finalizers(finalizers.given().map_or(&[], Vec::as_slice)), "pod");
    }
    if workload.kind == Kind::CronJob {
        let path = path!["spec", "jobTemplate"];
        if let Lenient::Given(job) = object.read_at::<Lenient<Template>>(&path)? {
            tell(path, in_labels_and_annotations(&job.metadata, venue), "Job");
        }
    }
    if workload.kind == Kind::StatefulSet {
        let path = path!["spec", "volumeClaimTemplates"];
        let claims: Vec<Lenient<Template>> = object.read_at(&path)?;
        for (index, claim) in claims.iter().enumerate() {
            let Some(Template { metadata }) = claim.given() else { continue };
            tell(path.at(index), in_finalizers(&metadata.finalizers), "claim");
            tell(path.at(index), in_labels_and_annotations(metadata, venue), "claim");
        }
    }
    Ok(())
}

fn in_finalizers(finalizers: &[Text]) -> Vec<Fault> {
    let fault = |(index, name): (usize, &Text)| {
        let lacks_domain = !name.contains('/') && !STANDARD_FINALIZERS.contains(&name.as_str());
        let why = key_fault(name).or(lacks_domain.then_some("it needs a domain and a slash"))?;
        let clause = format!("is the illegal finalizer {} ({why})", quote(name));
        (!is_placeholder(name)).then(|| (path!["finalizers", index], clause))
    };
    finalizers.iter().enumerate().filter_map(fault).collect()
}

fn in_labels_and_annotations(metadata: &TemplateMetadata, venue: Venue) -> Vec<Fault> {
    let mut faults = Vec::new();
    for key in metadata.annotations.keys().filter(|key| !is_placeholder(key)) {
        if let Some(why) = key_fault(&key.to_ascii_lowercase()) {
            faults.push((path!["annotations", key], format!("is an illegal key ({why})")));
        }
    }
    // Offline selector-values tells of labels. At admission it is sent no built-in kind.
    if venue == Venue::Admission {
        for (key, value) in metadata.labels.iter() {
            if let Some(why) = key_fault(key).or_else(|| value_fault(value)) {
                faults.push((path!["labels", key], format!("is an illegal label ({why})")));
            }
        }
    }
    faults
}
