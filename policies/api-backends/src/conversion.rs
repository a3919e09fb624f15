//! The webhooks that convert custom resources between their versions.

use std::collections::BTreeSet;

use pitfall_sdk::prelude::*;
use pitfall_sdk::text::enumerate;

use crate::caller::{Caller, ClientConfig, Impact, live_condition};
use crate::rules::{self, unusable_ca_bundle};

#[derive(Default, Deserialize)]
struct Conversion {
    strategy: Text,
    webhook: OrEmpty<Webhook>,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Webhook {
    client_config: OrEmpty<ClientConfig>,
}

#[derive(Deserialize)]
struct DefinedVersion {
    name: Text,
    served: Lenient<bool>,
    storage: Lenient<bool>,
}

pub fn check(request: &Request, cluster: &Cluster, report: &mut Report) -> Checked {
    let conversion: Conversion = request.object.read_at(&path!["spec", "conversion"])?;
    if conversion.strategy != "Webhook" {
        return Ok(());
    }
    let versions: Vec<DefinedVersion> = request.object.read_at(&path!["spec", "versions"])?;
    let stored_before: Vec<String> = request.object.read_at(&path!["status", "storedVersions"])?;
    let having = |flag: fn(&DefinedVersion) -> Lenient<bool>| {
        let versions = versions.iter().filter(move |version| flag(version) == Lenient::Given(true));
        versions.map(|version| version.name.as_str())
    };
    let served = BTreeSet::from_iter(having(|version| version.served));
    let mut stored = BTreeSet::from_iter(having(|version| version.storage));
    stored.extend(stored_before.iter().map(String::as_str));
    // A patch says nothing of the versions.
    let Some(preferred) = served.iter().copied().max_by_key(|name| priority(name)) else {
        return Ok(());
    };

    let is_audit = cluster.venue() == Venue::Audit;
    let name = quote(&request.object.metadata()?.name);
    let impact = || {
        let stored_otherwise = Vec::from_iter(stored.iter().filter(|stored| **stored != preferred));
        let consequence = if stored_otherwise.is_empty() {
            format!("requests for {name} in any version but {} fail", quote(preferred))
        } else {
            format!(
                "{}objects of {name} that are stored as {} cannot be read as {}, which kubectl \
                 asks for, and their namespaces do not finish deleting",
                if is_audit { "right now " } else { "" },
                enumerate(stored_otherwise.iter().map(|version| quote(version))),
                quote(preferred),
            )
        };
        // In files the backend's operator may yet rewrite the reference.
        let is_certain = is_audit && !stored_otherwise.is_empty();
        let way_out = "Setting the strategy to None is safe only if the versions' schemas agree.";
        Impact { consequence, is_certain, way_out: if is_audit { way_out } else { "" } }
    };
    let path = path!["spec", "conversion", "webhook", "clientConfig"];
    let caller = Caller { path, config: conversion.webhook.0.client_config.0, impact: &impact };

    let established = live_condition("Established", request, cluster)?;
    let is_held_back = established.is_some_and(|condition| condition.reason == "InvalidCABundle");
    if is_held_back || (!is_audit && unusable_ca_bundle::holds_no_certificate(&caller)) {
        let never_served = || Impact {
            consequence: format!("the API server does not start to serve {name}"),
            is_certain: true,
            way_out: "",
        };
        unusable_ca_bundle::check(&Caller { impact: &never_served, ..caller }, cluster, report);
    } else if served.union(&stored).count() > 1 {
        rules::check(&caller, request, cluster, report)?;
    }
    Ok(())
}

/// Kubernetes prefers a stable version to a beta and that to an alpha, and then the higher number.
fn priority(version: &str) -> Option<(u8, u32, u32)> {
    let numbers = version.strip_prefix('v')?;
    let unstable = [("alpha", 0), ("beta", 1)].into_iter().find_map(|(word, stage)| {
        let (major, minor) = numbers.split_once(word)?;
        Some((stage, major, minor))
    });
    let (stage, major, minor) = unstable.unwrap_or((2, numbers, "0"));
    Some((stage, major.parse().ok()?, minor.parse().ok()?))
}

#[cfg(test)]
mod tests {
    #[test]
    fn versions_are_ranked_as_kubernetes_ranks_them() {
        let rising = ["foo1", "v11alpha2", "v12alpha1", "v3beta1", "v10beta3", "v1", "v2", "v10"];
        assert!(rising.map(super::priority).is_sorted_by(|a, b| a < b));
    }
}
