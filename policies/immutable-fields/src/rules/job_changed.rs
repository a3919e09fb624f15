use pitfall_sdk::prelude::*;

use crate::compare::Writers;
use crate::difference::{Change, Difference};
use crate::schema::keys_backwards;
use crate::update::{Field, Update};

pub const CODE: Code = Code::deny(
    "job-changed",
    "A Job's template, `completions` or another of its fixed fields changes.",
)
.only_in(&[Venue::Files])
.evidence(Evidence::Reproduced);

const FIELDS: &[Field] = &[
    ("spec.template", Writers::Mutators),
    ("spec.selector", Writers::Cluster),
    ("spec.completionMode", Writers::AuthorOnly),
    ("spec.backoffLimitPerIndex", Writers::AuthorOnly),
    ("spec.podFailurePolicy", Writers::AuthorOnly),
    ("spec.successPolicy", Writers::AuthorOnly),
    ("spec.managedBy", Writers::Mutators),
];

/// What may change in the template of a suspended Job. For `resources` that takes Kubernetes 1.36.
const FREE_WHILE_SUSPENDED: [&str; 6] =
    ["affinity", "metadata", "nodeSelector", "resources", "schedulingGates", "tolerations"];

/// How a name spells the revision that `helm template` gives every release.
const FIRST_REVISION: [&str; 3] = ["1", "r1", "rev1"];

pub fn check(update: &Update, report: &mut Report) -> Checked {
    let old = &update.old["spec"];
    let has_ttl = !old["ttlSecondsAfterFinished"].is_null();
    let name = update.new["metadata"]["name"].as_str().unwrap_or_default();
    let ends_in_revision = name.ends_with("-1");
    if (has_ttl && !update.is_over_stored()) || (ends_in_revision && update.is_from_chart) {
        return Ok(());
    }
    let may_name_revision = ends_in_revision
        || (update.is_from_chart && name.split('-').any(|word| FIRST_REVISION.contains(&word)));

    let mut differences = update.differences(FIELDS);
    differences.extend(completions(update));
    if !old["suspend"].is_null() && old["suspend"] != false {
        differences.retain(|difference| !is_free_while_suspended(difference));
    }
    let doubt = (has_ttl.then_some("its TTL may remove the stored Job first"))
        .or(may_name_revision.then_some("its name may hold the revision of a Helm release"));
    for difference in &mut differences {
        difference.doubt = difference.doubt.or(doubt);
    }
    let remedy = "Give the Job a new name with each change, or delete the old one first. As a hook \
                  of Helm or Argo CD it is made anew each time.";
    update.refuse(report, CODE, differences, "that field of a Job cannot be changed", remedy);
    Ok(())
}

fn completions(update: &Update) -> Vec<Difference> {
    let (new, applied) = (&update.new["spec"], &update.applied["spec"]);
    if new["completionMode"] == "Indexed" && new["completions"] == new["parallelism"] {
        return Vec::new();
    }
    // The default of 1 comes back only if `parallelism` is removed along with it.
    let keeps_parallelism = applied["parallelism"].is_null() || !new["parallelism"].is_null();
    if applied["completions"] == 1 && new["completions"].is_null() && keeps_parallelism {
        let path = path!["spec", "completions"];
        return vec![Difference { path, change: Change::Removed, doubt: None }];
    }
    update.differences(&[("spec.completions", Writers::AuthorOnly)])
}

fn is_free_while_suspended(difference: &Difference) -> bool {
    keys_backwards(&difference.path).any(|key| FREE_WHILE_SUSPENDED.contains(&key))
}
