//! The Services through which webhooks are called.

use std::rc::Rc;

use pitfall_sdk::join::{Index, Scope};
use pitfall_sdk::prelude::*;
use pitfall_webhooks::kubewarden;

use crate::declaration::SERVICES;

#[derive(Deserialize)]
pub struct Service {
    spec: OrEmpty<Spec>,
}

#[derive(Default, Deserialize)]
struct Spec {
    #[serde(default)]
    selector: Labels,
    r#type: Text,
}

impl Service {
    /// `None` if it leads to addresses that someone else keeps, and not to pods.
    pub fn pod_selector(&self) -> Option<&Labels> {
        let Spec { selector, r#type } = &self.spec.0;
        (!selector.is_empty() && *r#type != "ExternalName").then_some(selector)
    }
}

impl Joinable for Service {
    const LOOKUPS: &[Lookup] = &[SERVICES];

    fn read(_: Api, object: &Object) -> Result<Option<Self>, Unreadable> {
        object.read().map(Some)
    }
}

pub struct Services(Index<Listed<Service>>);

impl Services {
    pub fn of(cluster: &Cluster) -> Rc<Self> {
        cluster.derive(|cluster| Self(Index::new(cluster.list_joinable())))
    }

    /// Files may hold several of one name.
    pub fn named(&self, namespace: &str, name: &str) -> Vec<&Listed<Service>> {
        self.0.named(Scope::namespace(namespace), name).collect()
    }

    /// The one namespace that holds Kubewarden's Services.
    pub fn kubewarden_namespace(&self) -> Option<String> {
        let mut namespaces = (self.0.all().iter().filter(|service| is_kubewardens(service)))
            .map(|service| &service.metadata.namespace.0)
            .filter(|namespace| !namespace.is_empty());
        let first = namespaces.next()?;
        namespaces.all(|other| other == first).then(|| first.clone())
    }
}

fn is_kubewardens(Listed { metadata, view }: &Listed<Service>) -> bool {
    let mut labels = metadata.labels.iter().chain(view.spec.selector.iter());
    metadata.name.ends_with("kubewarden-controller-webhook-service")
        || metadata.name.strip_prefix(kubewarden::SERVER_PREFIX).is_some_and(|server| {
            server == "default" || labels.any(|(_, value)| value.starts_with("kubewarden"))
        })
}
