use pitfall_references::Wanted;
use pitfall_sdk::prelude::*;

use super::Review;
use crate::consumer::{Consumer, Purpose};
use crate::docker_config::{Flaw, TYPE};
use crate::pod::{Items, Named};

pub const CODE: Code = Code::warn(
    "unusable-pull-secret",
    "A pull Secret has a type or content that the kubelet cannot use.",
)
.only_in(&[Venue::Files])
.evidence(Evidence::FromSource);

pub fn check(consumer: &Neighbour<Consumer>, review: Review, report: &mut Report) {
    for need in consumer.required().filter(|need| need.purpose == Purpose::ImagePull) {
        check_secret(need.wanted_by(consumer.metadata()), need.path.clone(), review, report);
    }
}

pub fn check_account(review: Review, report: &mut Report) -> Checked {
    let object = &review.request.object;
    let secrets: Items<Named> = object.read_at(&path!["imagePullSecrets"])?;
    for (index, secret) in secrets.iter().enumerate().filter(|(_, secret)| !secret.name.is_empty())
    {
        let wanted = Wanted {
            api: api::SECRET,
            namespace: &object.metadata()?.namespace,
            name: &secret.name,
        };
        check_secret(wanted, path!["imagePullSecrets", index, "name"], review, report);
    }
    Ok(())
}

fn check_secret(wanted: Wanted, path: Path, review: Review, report: &mut Report) {
    let versions = review.versions(wanted);
    let are_all_flawed = versions.iter().all(|version| version.pull_flaw.is_some());
    let Some(secret) = versions.first().filter(|_| are_all_flawed) else { return };
    let (fault, remedy) = match secret.pull_flaw {
        None => return,
        Some(Flaw::WrongType) => (
            "whose type is not that of a pull Secret, so the kubelet pulls without it",
            format!(
                "Delete the Secret and create it with the type {TYPE}: a type cannot be changed."
            ),
        ),
        Some(Flaw::NoAuths) => (
            "whose JSON has no \"auths\", so the kubelet finds no credentials in it",
            "Put the registries under \"auths\".".into(),
        ),
        Some(Flaw::BadAuth) => (
            "in which an \"auth\" is not the base64 of user:password, so every pull fails",
            "Encode user:password, or give \"username\" and \"password\" in its place.".into(),
        ),
    };
    let problem = format!("names {secret}, {fault}.");
    report.add(CODE, path, problem, remedy).related(
        secret,
        path!["metadata", "name"],
        "the pull Secret",
    );
}
