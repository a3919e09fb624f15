use pitfall_sdk::prelude::*;
use pitfall_storage::StorageClass;

use super::{Binding, describe_class};

pub const CODE: Code = Code::deny(
    "claim-gets-default-class",
    "A claim names a volume and no class, so it gets the default class, which the volume lacks.",
)
.only_in(Venue::OFFLINE)
.evidence(Evidence::Reproduced);

/// What common distributions call their default class.
const USUAL_DEFAULTS: &[&str] = &[
    "default",
    "do-block-storage",
    "gp2",
    "gp3",
    "gp3-csi",
    "hostpath",
    "local-path",
    "longhorn",
    "managed-csi",
    "microk8s-hostpath",
    "standard",
    "standard-csi",
    "standard-rwo",
    "thin-csi",
];

const HARM: &str = "The claim stays Pending, and so do its pods.";

pub fn check(
    Binding { claim, volume, .. }: &Binding,
    request: &Request,
    cluster: &Cluster,
    report: &mut Report,
) -> Checked {
    let (Lenient::Absent, Some(offered)) =
        (&claim.terms.class, volume.terms.class.clone().or(String::new()))
    else {
        return Ok(());
    };
    let classes = cluster.neighbours::<StorageClass>(request)?.optional();
    let defaults = classes.referring_to(StorageClass::DEFAULT).found();
    let knows_every_class = cluster.is_complete() && classes.are_all_known();
    let is_usual_default =
        USUAL_DEFAULTS.contains(&offered.as_str()) && !classes.named(&offered).is_present();
    let anywhere = classes.anywhere().referring_to(StorageClass::DEFAULT).found();
    if anywhere.iter().any(|class| class.metadata().name == offered.as_str()) {
        return Ok(());
    }

    let has = describe_class(&offered);
    let problem = match defaults.first() {
        Some(class) => format!(
            "is left out, so the claim gets the default, {class}, but {volume}, which it names, \
             has {has}. {HARM}"
        ),
        None if knows_every_class && offered.is_empty() => return Ok(()),
        None if knows_every_class => {
            format!("is left out, but {volume}, which the claim names, has {has}. {HARM}")
        }
        None if is_usual_default => return Ok(()),
        None => format!(
            "is left out, so the claim gets the cluster's default class, but {volume}, which it \
             names, has {has}. {}, the claim stays Pending.",
            if offered.is_empty() { "If there is a default" } else { "Unless that is the default" }
        ),
    };
    let remedy = format!(
        "Set storageClassName: {}. A stored claim must be deleted and made anew for that.",
        quote(&offered)
    );
    let finding = report.add(CODE, claim.terms.class_path.clone(), problem, remedy);
    finding.by_omission().identified_by("no class");
    finding.related(volume, volume.terms.class_path.clone(), format!("it has {has}"));
    match defaults.first() {
        Some(class) => finding.related(class, path!["metadata", "annotations"], "the default"),
        None => finding.certain_if(knows_every_class),
    };
    Ok(())
}
