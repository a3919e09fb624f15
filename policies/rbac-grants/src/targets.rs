//! The objects that `resourceNames` are held against.

use pitfall_sdk::prelude::*;

use crate::catalog::Known;

pub struct Target;

impl Joinable for Target {
    const LOOKUPS: &[Lookup] = &[
        Lookup::all(api::CONFIG_MAP).offline_only(),
        Lookup::all(api::SECRET).offline_only(),
        Lookup::all(api::LEASE).offline_only(),
        Lookup::all(api::SERVICE).offline_only(),
        Lookup::all(api::SERVICE_ACCOUNT).offline_only(),
        Lookup::all(api::DAEMON_SET).offline_only(),
        Lookup::all(api::DEPLOYMENT).offline_only(),
        Lookup::all(api::STATEFUL_SET).offline_only(),
        Lookup::all(api::JOB).offline_only(),
        Lookup::all(api::MUTATING_WEBHOOK_CONFIGURATION).offline_only(),
        Lookup::all(api::VALIDATING_WEBHOOK_CONFIGURATION).offline_only(),
        Lookup::all(api::CUSTOM_RESOURCE_DEFINITION).offline_only(),
        Lookup::all(api::ROLE).offline_only(),
        Lookup::all(api::CLUSTER_ROLE).offline_only(),
    ];

    fn read(_: Api, _: &Object) -> Result<Option<Self>, Unreadable> {
        Ok(Some(Self))
    }
}

/// The API of a resource whose objects can be seen here. A cluster's Secrets never are.
pub fn visible_api(resource: Known, cluster: &Cluster) -> Option<Api> {
    let mut apis = Target::LOOKUPS.iter().map(|lookup| lookup.api);
    let api = apis.find(|api| api.resource == resource.name && api.group() == resource.group)?;
    (api != api::SECRET || !cluster.is_complete()).then_some(api)
}
