//! A typed client, for what asks too often to start kubectl each time.

use std::fmt::Debug;

use anyhow::Result;
use k8s_openapi::NamespaceResourceScope;
use kube::api::ListParams;
use kube::config::{KubeConfigOptions, Kubeconfig};
use kube::{Client, Config, Resource};
use serde::de::DeserializeOwned;
use tokio::runtime::Runtime;

use crate::process::Work;

/// An administrator's connection. What was spawned on its runtime ends when it is dropped.
pub struct Connection {
    pub client: Client,
    pub runtime: Runtime,
}

impl Connection {
    pub fn open(work: &Work) -> Result<Self> {
        let runtime = Runtime::new()?;
        let client = runtime.block_on(async {
            let file = Kubeconfig::read_from(work.path("admin.kubeconfig"))?;
            let options = KubeConfigOptions::default();
            let mut config = Config::from_custom_kubeconfig(file, &options).await?;
            // kube takes HTTPS_PROXY even for loopback.
            config.proxy_url = None;
            // A refused eviction has the status 429, which kube would retry.
            config.default_retry = false;
            anyhow::Ok(Client::try_from(config)?)
        })?;
        Ok(Self { client, runtime })
    }

    /// The objects that a label selector matches. An empty one matches all.
    pub fn list<K>(&self, namespace: &str, selector: &str) -> Result<Vec<K>>
    where
        K: Resource<Scope = NamespaceResourceScope, DynamicType = ()>,
        K: Clone + Debug + DeserializeOwned,
    {
        let api = kube::Api::<K>::namespaced(self.client.clone(), namespace);
        Ok(self.runtime.block_on(api.list(&ListParams::default().labels(selector)))?.items)
    }
}
