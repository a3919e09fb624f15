use pitfall_references::{Products, Reach, named_in};
use pitfall_sdk::prelude::*;
use pitfall_sdk::text::is_placeholder;

use crate::access::{Access, Wanted};
use crate::review::Review;
use crate::role::Rule;
use crate::targets::{Target, visible_api};

pub const CODE: Code = Code::warn(
    "create-with-names",
    "A rule has `create` under `resourceNames`, for objects that do not exist yet.",
)
.only_in(Venue::OFFLINE)
.evidence(Evidence::Reproduced);

pub fn check(rule: &Rule, review: &Review, report: &mut Report) {
    let has_create = rule.verbs.has("create");
    if rule.resource_names.is_empty() || !(has_create || rule.verbs.has("*")) {
        return;
    }
    let has_only_create = rule.verbs.iter().all(|verb| verb == "create");
    let mut seen = std::collections::BTreeSet::new();
    // A subresource is not found, and rightly: its request has the name of its object.
    for resource in rule.resources.iter().filter_map(|entry| review.catalog.find(entry, rule)) {
        if !seen.insert(resource.name) {
            continue;
        }
        let api = visible_api(resource, review.cluster);
        let on_resource = Access::to(resource.group, resource.name, rule);
        let create = Access { verbs: Wanted::One("create"), name: Some(""), ..on_resource };
        let patch = Access { verbs: Wanted::One("patch"), ..on_resource };
        // Server-side apply creates by name, but leader election does not use it.
        let is_posted = api == Some(api::LEASE) || (has_create && review.lacks(&patch));
        let is_needed = || match api {
            Some(api) => !rule.resource_names.iter().any(|name| may_exist(api, name, review)),
            None => has_only_create,
        };
        if is_posted && review.lacks(&create) && is_needed() {
            let problem = format!(
                "limits \"create\" on {} to names, but a request to create has no name when it is \
                 authorized, so it is refused.",
                quote(resource.name)
            );
            let remedy = "Grant \"create\" in a second rule without resourceNames, or ship the \
                          object with the role.";
            report.add(CODE, rule.path("resourceNames"), problem, remedy);
        }
    }
}

fn may_exist(api: Api, name: &str, review: &Review) -> bool {
    let Review { role, request, cluster, .. } = review;
    let namespace = if api.namespaced { role.metadata().namespace.as_str() } else { "" };
    let wanted = pitfall_references::Wanted { api, namespace, name };
    let is_held = match named_in::<Target>(namespace, name, Reach::Anywhere, request, cluster) {
        Presence::Present(found) => found.iter().any(|target| target.api() == api),
        Presence::Absent { .. } => false,
        Presence::Unknown => true,
    };
    // A star is the finding of `partial-wildcard`.
    let is_no_name = is_placeholder(name) || name.contains('*');
    is_held || is_no_name || Products::of(cluster, &[]).names(wanted)
}
