//! The cluster around a webhook. Each part is looked up when it is first needed.

use std::collections::BTreeSet;
use std::rc::Rc;

use pitfall_sdk::prelude::*;
use pitfall_webhooks::{
    Endpoint, KnownLabels, MUTATING_CONFIGURATIONS, Namespace, Registered,
    VALIDATING_CONFIGURATIONS, Webhook, kubewarden, registered,
};

use crate::WebhookDeadlock;
use crate::declaration::{NAMESPACES, SERVICES};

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
        [KUBE_SYSTEM].into_iter().chain(more)
    }

    pub fn namespace(self, name: &str) -> Namespace {
        self.seen_namespace(name).unwrap_or_else(|| Namespace::unseen(name))
    }

    pub fn seen_namespace(self, name: &str) -> Option<Namespace> {
        struct Namespaces(Vec<Metadata>);
        let namespaces = self.cluster.derive(|cluster| {
            let mut namespaces = cluster.list_metadata(&NAMESPACES).unwrap_or_default();
            // Tools stamp a namespace on cluster-scoped objects too, and the API server ignores it.
            namespaces.iter_mut().for_each(|metadata| metadata.namespace.0.clear());
            namespaces.sort_by(|a, b| a.name.cmp(&b.name));
            Namespaces(namespaces)
        });
        let (first, others) = versions(&namespaces.0, |it| it, "", name).split_first()?;
        let mut namespace = Namespace::seen(name, &first.labels);
        // Of alternatives, only what they share is known.
        if others.iter().any(|other| other.labels.of_namespace(name) != namespace.labels.labels) {
            let shared = (first.labels.iter())
                .filter(|label| others.iter().all(|other| other.labels.includes(&[*label])));
            namespace.labels = KnownLabels::at_least(shared.collect::<Labels>().of_namespace(name));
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

pub struct Services(Vec<Listed<Service>>);

impl Services {
    /// Files may hold several of one name.
    pub fn named(&self, namespace: &str, name: &str) -> &[Listed<Service>] {
        versions(&self.0, |service| &service.metadata, namespace, name)
    }

    fn kubewarden_namespace(&self) -> Option<String> {
        let mut found = BTreeSet::new();
        for Listed { metadata, view } in
            self.0.iter().filter(|it| !it.metadata.namespace.is_empty())
        {
            let mut labels = metadata.labels.iter().chain(view.spec.selector.iter());
            let is_labelled = labels.any(|(_, value)| value.starts_with("kubewarden"));
            let is_server = metadata.name.starts_with(kubewarden::SERVER_PREFIX);
            if metadata.name.ends_with("kubewarden-controller-webhook-service")
                || metadata.name == "policy-server-default"
                || (is_server && is_labelled)
            {
                found.insert(metadata.namespace.as_str());
            }
        }
        let mut namespaces = found.into_iter();
        namespaces.next().filter(|_| namespaces.next().is_none()).map(String::from)
    }
}

#[derive(Deserialize)]
pub struct Service {
    spec: OrEmpty<ServiceSpec>,
}

#[derive(Default, Deserialize)]
struct ServiceSpec {
    #[serde(default)]
    selector: Labels,
    r#type: Text,
}

impl Service {
    /// `None` if it leads to addresses that someone else keeps, and not to pods.
    pub fn pod_selector(&self) -> Option<&Labels> {
        let ServiceSpec { selector, r#type } = &self.spec.0;
        (!selector.is_empty() && *r#type != "ExternalName").then_some(selector)
    }
}

/// Finds a name in a list that a look-up has sorted.
fn versions<'l, T>(
    sorted: &'l [T],
    metadata: fn(&T) -> &Metadata,
    namespace: &str,
    name: &str,
) -> &'l [T] {
    let order = |item: &T| {
        let metadata = metadata(item);
        (metadata.namespace.as_str(), metadata.name.as_str()).cmp(&(namespace, name))
    };
    let start = sorted.partition_point(|item| order(item).is_lt());
    &sorted[start..sorted.partition_point(|item| order(item).is_le())]
}
