//! The cluster around a webhook. Each part is looked up when it is first needed.

use std::rc::Rc;

use pitfall_sdk::prelude::*;
use pitfall_webhooks::{
    Endpoint, KnownLabels, MUTATING_CONFIGURATIONS, Namespace, Registered,
    VALIDATING_CONFIGURATIONS, Webhook, kubewarden, registered,
};

use crate::WebhookDeadlock;
use crate::declaration::{NAMESPACES, SERVICES};
use crate::index::Index;
use crate::view::{Spec, View};

pub const KUBE_SYSTEM: &str = "kube-system";
pub const KUBE_NODE_LEASE: &str = "kube-node-lease";

#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub settings: &'a WebhookDeadlock,
    pub cluster: &'a Cluster<'a>,
}

impl<'a> Scene<'a> {
    pub fn critical_namespaces(self) -> impl Iterator<Item = &'a str> {
        let more = self.settings.critical_namespaces.iter().map(String::as_str);
        [KUBE_SYSTEM].into_iter().chain(more.filter(|name| *name != KUBE_SYSTEM))
    }

    pub fn namespace(self, name: &str) -> Namespace {
        self.seen_namespace(name).unwrap_or_else(|| Namespace::unseen(name))
    }

    pub fn seen_namespace(self, name: &str) -> Option<Namespace> {
        struct Namespaces(Vec<Metadata>, Index);
        let Namespaces(all, index) = &*self.cluster.derive(|cluster| {
            let all = cluster.list_metadata(&NAMESPACES).unwrap_or_default();
            let mut index = Index::default();
            all.iter().enumerate().for_each(|(position, it)| index.add(&[&it.name], position));
            Namespaces(all, index)
        });
        let (&first, alternatives) = index.get(&[name]).split_first()?;
        let mut namespace = Namespace::seen(name, &all[first].labels);
        // Of alternatives, only what they share is known.
        for other in alternatives.iter().map(|&position| all[position].labels.of_namespace(name)) {
            if other != namespace.labels.labels {
                let shared =
                    other.iter().filter(|label| namespace.labels.labels.includes(&[*label]));
                namespace.labels = KnownLabels::at_least(shared.collect());
            }
        }
        Some(namespace)
    }

    pub fn services(self) -> Rc<Services> {
        self.cluster.derive(|cluster| Services(cluster.list(&SERVICES).unwrap_or_default()))
    }

    /// Where Kubewarden runs, if that is known.
    pub fn kubewarden_namespace(self) -> Option<String> {
        struct Found(Option<String>);
        self.settings.kubewarden_namespace.clone().or_else(|| {
            self.cluster.derive(|_| Found(self.services().kubewarden_namespace())).0.clone()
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
                .map(|it| Registered { webhook: self.complete(it.webhook), ..it })
                .collect()
        })
    }
}

pub struct Services(Vec<Listed<View>>);

impl Services {
    /// Files may hold several of one name.
    pub fn named(&self, namespace: &str, name: &str) -> &[Listed<View>] {
        let order = |Listed { metadata, .. }: &Listed<View>| {
            (metadata.namespace.as_str(), metadata.name.as_str()).cmp(&(namespace, name))
        };
        let start = self.0.partition_point(|service| order(service).is_lt());
        &self.0[start..self.0.partition_point(|service| order(service).is_le())]
    }

    /// The one namespace that holds Kubewarden's Services.
    fn kubewarden_namespace(&self) -> Option<String> {
        let mut namespaces = (self.0.iter().filter(|service| is_kubewardens(service)))
            .map(|service| &service.metadata.namespace.0)
            .filter(|namespace| !namespace.is_empty());
        let first = namespaces.next()?;
        namespaces.all(|other| other == first).then(|| first.clone())
    }
}

fn is_kubewardens(Listed { metadata, view }: &Listed<View>) -> bool {
    let mut labels = metadata.labels.iter().chain(view.spec.selector.iter());
    metadata.name.ends_with("kubewarden-controller-webhook-service")
        || metadata.name.strip_prefix(kubewarden::SERVER_PREFIX).is_some_and(|server| {
            server == "default" || labels.any(|(_, value)| value.starts_with("kubewarden"))
        })
}

/// `None` if the Service leads to addresses that someone else keeps, and not to pods.
pub fn pod_selector(service: &View) -> Option<&Labels> {
    let Spec { selector, r#type, .. } = &service.spec.0;
    (!selector.is_empty() && *r#type != "ExternalName").then_some(selector)
}
