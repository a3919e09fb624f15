use std::collections::HashSet;

use pitfall_sdk::origin::Closeness;
use pitfall_sdk::prelude::*;

use super::Review;
use crate::consumer::{Consumer, Purpose};
use crate::hook::Hook;
use crate::target::Target;

pub const CODE: Code = Code::warn(
    "hook-order",
    "Helm runs a pod before it creates what the pod needs, or after it deletes it.",
)
.only_in(&[Venue::Files])
.evidence(Evidence::FromSource);

pub fn check(consumer: &Neighbour<Consumer>, review: Review, report: &mut Report) {
    if !report.wants(CODE) || !consumer.wants_pods || consumer.metadata().is_stored() {
        return;
    }
    let own = Hook::of(&review.request.object);
    // Helm waits only for Jobs and Pods, so any other hook just starts late.
    let is_awaited = matches!(consumer.api(), api::JOB | api::POD);
    if !own.is_ordered_by_helm() || (own.is_hook() && !is_awaited) {
        return;
    }
    let mut asked = HashSet::new();
    for need in consumer.required().filter(|need| need.purpose != Purpose::ImagePull) {
        let wanted = need.wanted_by(consumer.metadata());
        let is_first = asked.insert((need.api, &need.name));
        if !is_first || need.name == "default" {
            continue;
        }
        let versions = review.versions(wanted);
        let is_in_release = |version: &Neighbour<Target>| {
            version.closeness() == Closeness::Together && version.hook.is_ordered_by_helm()
        };
        let Some(target) = versions.first().filter(|_| versions.iter().all(is_in_release)) else {
            continue;
        };
        let Some((fault, remedy)) = fault(&own, &versions) else { continue };
        let problem = format!("names {target}, which Helm {fault}.");
        let field = if target.hook.is_hook() { "annotations" } else { "name" };
        report.add(CODE, need.path.clone(), problem, remedy).related(
            target,
            path!["metadata", field],
            "not there in time",
        );
    }
}

/// What Helm does with the object, and the remedy.
fn fault(own: &Hook, versions: &[Neighbour<Target>]) -> Option<(String, String)> {
    let needed = &versions.first()?.hook;
    if !own.is_hook() {
        let is_gone = versions.iter().all(|version| version.hook.is_deleted_after_its_event());
        return is_gone.then(|| {
            let fault = "deletes once its hooks have run, so later pods never start";
            (fault.into(), "Remove hook-succeeded from its helm.sh/hook-delete-policy.".into())
        });
    }
    let weight = own.weight();
    let event = own
        .events()
        .find(|event| !versions.iter().any(|version| version.hook.may_exist_at(event, weight)))?;
    let timing = match event {
        _ if needed.has_event(event) => {
            format!("creates at weight {}, after this hook's {weight}", needed.weight())
        }
        "pre-install" => "creates only after the pre-install hooks".into(),
        _ => format!("does not keep in place for the {event} hooks"),
    };
    let remedy = match needed.is_hook() {
        true => format!("Make it a {event} hook with a weight below {weight}."),
        false => format!(
            "Give the hook a copy of its own, as a {event} hook with a weight below {weight}."
        ),
    };
    Some((format!("{timing}, so the hook never starts and Helm times out"), remedy))
}
