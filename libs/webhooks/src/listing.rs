//! The webhooks of a cluster.

use pitfall_sdk::prelude::*;

use crate::webhook::Configuration;
use crate::{Webhook, kubewarden};

/// Leaves out the CA bundles, which are most of a configuration.
const FIELDS: &[&str] = &[
    "webhooks.clientConfig.service",
    "webhooks.clientConfig.url",
    "webhooks.failurePolicy",
    "webhooks.matchConditions",
    "webhooks.name",
    "webhooks.namespaceSelector",
    "webhooks.objectSelector",
    "webhooks.rules",
    "webhooks.timeoutSeconds",
];

pub const MUTATING_CONFIGURATIONS: Lookup =
    Lookup::all(api::MUTATING_WEBHOOK_CONFIGURATION).fields(FIELDS);
pub const VALIDATING_CONFIGURATIONS: Lookup =
    Lookup::all(api::VALIDATING_WEBHOOK_CONFIGURATION).fields(FIELDS);

#[derive(Clone, Debug)]
pub struct Registered {
    pub webhook: Webhook,
    /// The files hold differing objects of this name, so this one may not be what is applied.
    pub has_alternative: bool,
}

/// The webhooks that one of this crate's look-ups finds. Call it inside [`Cluster::derive`].
pub fn registered(cluster: &Cluster, lookup: &Lookup) -> Vec<Registered> {
    let mut objects = Vec::new();
    if kubewarden::KINDS.contains(&lookup.api) {
        for Listed { metadata, view } in cluster.list_optional::<kubewarden::View>(lookup) {
            let webhook = view.webhook(lookup.api, &metadata);
            objects.push((metadata, vec![webhook]));
        }
    } else {
        for Listed { metadata, view } in cluster.list::<Configuration>(lookup).unwrap_or_default() {
            let webhooks = view.webhooks(lookup.api, &metadata);
            objects.push((metadata, webhooks));
        }
    }
    objects.retain(|(metadata, _)| !metadata.is_terminating());
    objects.dedup_by(|a, b| a.0.same_identity(&b.0) && a.1 == b.1);

    let mut registered = Vec::new();
    for versions in objects.chunk_by_mut(|a, b| a.0.same_identity(&b.0)) {
        let has_alternative = versions.len() > 1;
        let webhooks = versions.iter_mut().flat_map(|(_, webhooks)| webhooks.drain(..));
        registered.extend(webhooks.map(|webhook| Registered { webhook, has_alternative }));
    }
    registered
}
