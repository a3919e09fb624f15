//! Roles and bindings that grant nothing.

mod access;
mod accounts;
mod binding;
mod catalog;
mod declaration;
mod grants;
mod leftovers;
mod review;
mod role;
mod rules;
mod symptoms;
mod targets;

use pitfall_sdk::prelude::*;
use pitfall_workloads::Owner;

use binding::Binding;
use review::Review;
use role::Role;

pitfall_sdk::module!(RbacGrants);

#[derive(Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub struct RbacGrants {
    /// Also report the dead entries that are usually harmless in a working role.
    leftovers: bool,
}

impl Policy for RbacGrants {
    const DECLARATION: &Declaration = &declaration::DECLARATION;
    const README: &str = include_str!("../README.md");

    fn check(&self, request: &Request, cluster: &Cluster, report: &mut Report) -> Checked {
        if is_maintained_by_program(&request.object)? {
            return Ok(());
        }
        // A patch may add what is missing, and an aggregated role only repeats others.
        if let Some(role) = request.subject::<Role>()?
            && !role.is_partial()
            && !role.is_aggregated
        {
            rules::check_role(&Review::new(self, &role, request, cluster), report);
        }
        if cluster.is_offline()
            && let Some(binding) = request.subject::<Binding>()?
            && !binding.is_partial()
        {
            rules::check_binding(&binding, request, cluster, report);
        }
        Ok(())
    }
}

/// Whether it is a stored object that a program would restore if a person edited it.
fn is_maintained_by_program(object: &Object) -> Result<bool, Unreadable> {
    const MARKS: [&str; 4] = [
        "addonmanager.kubernetes.io/mode",
        "eks.amazonaws.com/component",
        "kubernetes.io/bootstrapping",
        "olm.owner",
    ];
    let metadata = object.metadata()?;
    let is_marked = MARKS.iter().any(|key| metadata.labels.has(key));
    Ok(metadata.is_stored() && (is_marked || Owner::exists_for(object)?))
}
