use pitfall_sdk::prelude::*;

use crate::compare::Writers;
use crate::update::Update;

pub const CODE: Code = Code::deny(
    "class-changed",
    "A fixed field of a StorageClass, PriorityClass, IngressClass or RuntimeClass changes.",
)
.only_in(&[Venue::Files])
.evidence(Evidence::Reproduced);

pub const KINDS: &[Api] =
    &[api::STORAGE_CLASS, api::PRIORITY_CLASS, api::INGRESS_CLASS, api::RUNTIME_CLASS];

/// Each kind, its fixed fields, and what deleting it does to its users.
const CLASSES: &[(Api, &[&str], &str)] = &[
    (
        api::STORAGE_CLASS,
        &["provisioner", "parameters", "reclaimPolicy", "volumeBindingMode"],
        "Existing volumes stay as they are.",
    ),
    (api::PRIORITY_CLASS, &["value", "preemptionPolicy"], "Existing pods keep their old priority."),
    (api::INGRESS_CLASS, &["spec.controller"], "Its Ingresses may go unserved in between."),
    (api::RUNTIME_CLASS, &["handler"], "Running pods keep their old handler."),
];

pub fn check(update: &Update, report: &mut Report) -> Checked {
    for (_, fields, effect) in CLASSES.iter().filter(|(kind, ..)| update.request.is(*kind)) {
        let fields: Vec<_> = fields.iter().map(|field| (*field, Writers::AuthorOnly)).collect();
        let remedy = format!("Give the class a new name, or delete it first. {effect}");
        let differences = update.differences(&fields);
        update.refuse(report, CODE, differences, "that field cannot be changed", &remedy);
    }
    Ok(())
}
