use pitfall_references::{Inventory, Reach, Reason, Wanted, named_in};
use pitfall_sdk::origin::Closeness;
use pitfall_sdk::prelude::*;

use crate::accounts::clients_of;
use crate::binding::{Binding, RoleName, Subject};
use crate::grants::Grants;
use crate::role::AnyRole;

pub const CODE: Code = Code::warn("missing-role", "A binding names a role that is not there.")
    .only_in(Venue::OFFLINE)
    .evidence(Evidence::Reproduced);

const BUILT_IN_CLUSTER_ROLES: [&str; 4] = ["admin", "cluster-admin", "edit", "view"];
const BUILT_IN_ROLE: &str = "extension-apiserver-authentication-reader";
const IMMUTABLE: &str = "A stored binding must be made anew for that, as roleRef is immutable.";

pub fn check(
    binding: &Neighbour<Binding>,
    request: &Request,
    cluster: &Cluster,
    report: &mut Report,
) {
    let RoleName { api, name } = &binding.role;
    let is_built_in = name.starts_with("system:")
        || name == BUILT_IN_ROLE
        || (*api == api::CLUSTER_ROLE && BUILT_IN_CLUSTER_ROLES.contains(&name.as_str()));
    let namespace = if api.namespaced { binding.namespace.as_str() } else { "" };
    let wanted = Wanted { api: *api, namespace, name };
    if is_built_in || binding.subjects.is_empty() {
        return;
    }
    let inventory = Inventory::<AnyRole>::of(cluster, &[]);
    if inventory.holds(wanted) || tell_other_kind(binding, request, cluster, report) {
        return;
    }

    let is_bound = |role: Wanted| {
        let name = RoleName { api: role.api, name: role.name.into() };
        Grants::of(cluster).is_bound(&name, role.namespace)
    };
    let Some(missing) = inventory.missing(wanted, request, cluster, &is_bound) else { return };
    // A binding may come before its role, or outlive it, and hurt nobody.
    let is_in_use = || {
        let mut accounts = binding.subjects_of(Subject::ACCOUNT);
        accounts.any(|(_, account)| clients_of(account, request, cluster).is_present())
    };
    let is_worth_telling = match missing.reason() {
        Some(Reason::Slip | Reason::Affixed | Reason::Namesake | Reason::OtherNamespace) => true,
        _ => missing.is_certain && is_in_use(),
    };
    if is_worth_telling {
        let path = path!["roleRef", "name"];
        let finding = missing.report(CODE, path, "so the binding grants nothing", report);
        finding.remedy += " A stored binding cannot change its roleRef, and must be made anew.";
    }
}

/// Reports a role that has the name and the other kind, and says whether there is one.
fn tell_other_kind(
    binding: &Neighbour<Binding>,
    request: &Request,
    cluster: &Cluster,
    report: &mut Report,
) -> bool {
    let RoleName { api, name } = &binding.role;
    let (other_api, namespace) = if *api == api::ROLE {
        (api::CLUSTER_ROLE, "")
    } else {
        (api::ROLE, binding.namespace.as_str())
    };
    // A program often has a Role and a ClusterRole of one name, and a binding for each.
    let namesake = RoleName { api: other_api, name: name.clone() };
    let holds_namesake =
        |subject| Grants::of(cluster).has_role(subject, &namesake, &binding.namespace);
    if binding.subjects.iter().all(holds_namesake) {
        return false;
    }
    let namesakes = match (other_api.namespaced, binding.is_cluster_wide) {
        (true, true) => named_in::<AnyRole>("", name, Reach::Anywhere, request, cluster),
        _ => named_in::<AnyRole>(namespace, name, Reach::Near, request, cluster),
    };
    let other = namesakes.found().into_iter().find(|role| {
        role.api() == other_api
            && !role.is_partial()
            && role.origin().unit.closeness(request.origin.unit) > Closeness::Apart
    });
    // Files do not show the built-in roles, whose kind is known all the same.
    if other.is_none() && !(*api == api::ROLE && BUILT_IN_CLUSTER_ROLES.contains(&name.as_str())) {
        return false;
    }
    let problem = format!(
        "is {}, but {} is a {}, so the binding grants nothing.",
        quote(api.kind),
        quote(name),
        other_api.kind
    );
    let remedy = match binding.is_cluster_wide {
        true if *api == api::CLUSTER_ROLE => {
            "Make the role a ClusterRole, or bind it with a RoleBinding in its namespace.".into()
        }
        _ => format!("Write {}. {IMMUTABLE}", quote(other_api.kind)),
    };
    let finding = report.add(CODE, path!["roleRef", "kind"], problem, remedy);
    if let Some(other) = &other {
        finding.related(other, path!["kind"], "the role of that name");
    }
    true
}
