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
    let api = lookup.api;
    let mut objects = if kubewarden::KINDS.contains(&api) {
        cluster.list_optional_with(lookup, |object, completeness| {
            let policy: kubewarden::View = object.read()?;
            Ok(Some(vec![policy.webhook(api, object.metadata()?, completeness)]))
        })
    } else {
        let listed = cluster.list_with(lookup, |object, completeness| {
            let configuration: Configuration = object.read()?;
            Ok(Some(configuration.webhooks(api, object.metadata()?, completeness)))
        });
        listed.unwrap_or_default()
    };
    objects.retain(|object| !object.metadata.is_terminating());
    objects.dedup_by(|a, b| a.metadata.same_identity(&b.metadata) && a.view == b.view);

    let mut registered = Vec::new();
    for versions in objects.chunk_by_mut(|a, b| a.metadata.same_identity(&b.metadata)) {
        // A fragment is no webhook, but it may be a patch that changes one.
        let has_alternative = versions.len() > 1;
        let webhooks = versions.iter_mut().flat_map(|version| version.view.drain(..));
        let whole = webhooks.filter(|webhook| !webhook.is_fragment);
        registered.extend(whole.map(|webhook| Registered { webhook, has_alternative }));
    }
    registered
}
