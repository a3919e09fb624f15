use std::collections::BTreeSet;

use pitfall_references::{Inventory, Reason, Sign};
use pitfall_sdk::prelude::*;
use pitfall_sources::helm;

use crate::access::{Access, Wanted};
use crate::review::Review;
use crate::role::{Rule, split_resource};
use crate::targets::{Target, visible_api};

pub const CODE: Code = Code::warn(
    "misspelt-name",
    "An entry of `resourceNames` is no object's name, and is nearly that of one.",
)
.only_in(Venue::OFFLINE)
.evidence(Evidence::Reproduced);

pub fn check(rule: &Rule, review: &Review, report: &mut Report) {
    let Review { role, request, cluster, catalog, .. } = review;
    if rule.resource_names.is_empty() {
        return;
    }
    let resources = rule.resources.iter().map(|entry| catalog.find(split_resource(entry).0, rule));
    let apis: Option<BTreeSet<_>> =
        resources.map(|resource| visible_api(resource?, cluster)).collect();
    // A name may be meant for any one of the rule's resources.
    let Some(apis) = apis else { return };
    let inventory = Inventory::<Target>::of(cluster, &[]);
    let namespace = role.metadata().namespace.as_str();

    for (index, name) in rule.resource_names.iter().enumerate() {
        let wanted = |api: &Api| {
            let namespace = if api.namespaced { namespace } else { "" };
            pitfall_references::Wanted { api: *api, namespace, name }
        };
        if apis.iter().any(|api| inventory.holds(wanted(api))) {
            continue;
        }
        let signs = apis.iter().filter_map(|api| {
            let is_named = |other: pitfall_references::Wanted| rule.resource_names.has(other.name);
            inventory.missing(wanted(api), request, cluster, &is_named)?.sign
        });
        let Some(meant) = signs.filter_map(|sign| meant_by(name, sign)).next() else { continue };
        let meant_name = meant.metadata().name.as_str();
        let to_meant = Access { name: Some(meant_name), ..Access::of(rule) };
        let to_create = Access { verbs: Wanted::One("create"), ..Access::of(rule) };
        // A program that may create the object can give it any name.
        if review.lacks(&to_meant) && review.lacks(&to_create) {
            let problem = format!(
                "is {}, which no {} has as its name, so the rule grants nothing on {meant}.",
                quote(name),
                meant.api().kind
            );
            let remedy = format!("Write {}, if that object is meant.", quote(meant_name));
            let path = rule.path("resourceNames").at(index);
            let finding = report.add(CODE, path, problem, remedy);
            finding.related(&meant, path!["metadata", "name"], "this may be meant");
        }
    }
}

/// A slip, or the prefix of a release or an overlay. A suffix more often makes another object.
fn meant_by(name: &str, sign: Sign<Target>) -> Option<Neighbour<Target>> {
    sign.meant.filter(|meant| match sign.reason {
        Reason::Slip => true,
        Reason::Affixed => {
            let own = meant.metadata().name.as_str();
            own.ends_with(name) && !helm::differ_only_by_release(own, name)
        }
        _ => false,
    })
}
