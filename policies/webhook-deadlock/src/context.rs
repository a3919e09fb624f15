//! The settings, and the cluster around a webhook. Each part is looked up when it is first needed.

use std::rc::Rc;

use pitfall_sdk::join::{Index, Scope};
use pitfall_sdk::prelude::*;
use pitfall_webhooks::{
    Endpoint, KnownLabels, MUTATING_CONFIGURATIONS, Namespace, Registered,
    VALIDATING_CONFIGURATIONS, Webhook, kubewarden, registered,
};

use crate::WebhookDeadlock;
use crate::declaration::NAMESPACES;
use crate::services::Services;

pub const KUBE_SYSTEM: &str = "kube-system";
pub const KUBE_NODE_LEASE: &str = "kube-node-lease";

#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub settings: &'a WebhookDeadlock,
    pub cluster: &'a Cluster<'a>,
}

impl<'a> Context<'a> {
    pub fn critical_namespaces(self) -> impl Iterator<Item = &'a str> {
        let more = self.settings.critical_namespaces.iter().map(String::as_str);
        [KUBE_SYSTEM].into_iter().chain(more.filter(|name| *name != KUBE_SYSTEM))
    }

    pub fn namespace(self, name: &str) -> Namespace {
        self.seen_namespace(name).unwrap_or_else(|| Namespace::unseen(name))
    }

    pub fn seen_namespace(self, name: &str) -> Option<Namespace> {
        let namespaces = self
            .cluster
            .derive(|cluster| Index::new(cluster.list_metadata(&NAMESPACES).unwrap_or_default()));
        let mut versions = namespaces.named(Scope::ALL, name);
        let mut namespace = Namespace::seen(name, &versions.next()?.labels);
        // Of alternatives, only what they share is known.
        for other in versions.map(|version| version.labels.of_namespace(name)) {
            if other != namespace.labels.labels {
                let shared =
                    other.iter().filter(|label| namespace.labels.labels.includes(&[*label]));
                namespace.labels = KnownLabels::at_least(shared.collect());
            }
        }
        Some(namespace)
    }

    /// Where Kubewarden runs, if that is known.
    pub fn kubewarden_namespace(self) -> Option<String> {
        struct Found(Option<String>);
        self.settings.kubewarden_namespace.clone().or_else(|| {
            self.cluster
                .derive(|cluster| Found(Services::of(cluster).kubewarden_namespace()))
                .0
                .clone()
        })
    }

    /// Gives a Kubewarden policy's webhook its Service.
    pub fn complete(self, webhook: Webhook) -> Webhook {
        if !matches!(webhook.endpoint, Endpoint::PolicyServer(_)) {
            return webhook;
        }
        webhook.served_from(self.kubewarden_namespace().as_deref().unwrap_or("kubewarden"))
    }

    /// All webhooks, with those that Kubewarden's policies produce.
    pub fn webhooks(self) -> Rc<Vec<Registered>> {
        self.cluster.derive(|cluster| {
            let lookups = [MUTATING_CONFIGURATIONS, VALIDATING_CONFIGURATIONS];
            (kubewarden::POLICIES.iter().chain(&lookups))
                .flat_map(|lookup| registered(cluster, lookup))
                .map(|listed| Registered { webhook: self.complete(listed.webhook), ..listed })
                .collect()
        })
    }
}
