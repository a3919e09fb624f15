pub mod claim_changed;
pub mod claim_shrunk;
pub mod class_changed;
pub mod data_changed;
pub mod job_changed;
pub mod on_delete_over_defaults;
pub mod recreate_over_defaults;
pub mod role_ref_changed;
pub mod secret_type_changed;
pub mod selector_changed;
pub mod service_changed;
pub mod stateful_set_changed;
pub mod stays_headless;
pub mod version_in_claim_template;
pub mod version_in_selector;
pub mod volume_changed;

use pitfall_apply::Marks;
use pitfall_sdk::prelude::*;
use pitfall_workloads::Owner;

use crate::update::Update;

/// The workloads that are updated from one release to the next.
pub const LONG_LIVED: &[Api] = &[api::DEPLOYMENT, api::STATEFUL_SET, api::DAEMON_SET];

type Rule = fn(&Update, &mut Report) -> Checked;

const ON_UPDATES: &[(&[Api], Rule)] = &[
    (LONG_LIVED, selector_changed::check),
    (&[api::REPLICA_SET], selector_changed::check),
    (&[api::DEPLOYMENT], recreate_over_defaults::check),
    (&[api::STATEFUL_SET], stateful_set_changed::check),
    (&[api::STATEFUL_SET], on_delete_over_defaults::check),
    (&[api::JOB], job_changed::check),
    (&[api::PERSISTENT_VOLUME_CLAIM], claim_changed::check),
    (&[api::PERSISTENT_VOLUME_CLAIM], claim_shrunk::check),
    (&[api::PERSISTENT_VOLUME], volume_changed::check),
    (&[api::SERVICE], service_changed::check),
    (&[api::SERVICE], stays_headless::check),
    (&[api::ROLE_BINDING, api::CLUSTER_ROLE_BINDING], role_ref_changed::check),
    (&[api::SECRET], secret_type_changed::check),
    (&[api::SECRET, api::CONFIG_MAP], data_changed::check),
    (class_changed::KINDS, class_changed::check),
];

pub fn check_update(update: &Update, report: &mut Report) -> Checked {
    for (kinds, rule) in ON_UPDATES {
        if kinds.iter().any(|kind| update.request.is(*kind)) {
            rule(update, report)?;
        }
    }
    Ok(())
}

pub fn check_creation(request: &Request, report: &mut Report) -> Checked {
    // An operator replaces its own workloads as it sees fit.
    if !LONG_LIVED.iter().any(|kind| request.is(*kind))
        || Owner::exists_for(&request.object)?
        || Marks::of(&request.object)?.is_never_updated()
    {
        return Ok(());
    }
    version_in_selector::check(request, report)?;
    version_in_claim_template::check(request, report)
}
