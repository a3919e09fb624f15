//! A typed client, for what asks too often to start kubectl each time.

use std::fmt::Debug;
use std::time::Duration;

use anyhow::Result;
use futures::StreamExt;
use k8s_openapi::NamespaceResourceScope;
use kube::api::{DeleteParams, ListParams};
use kube::config::{KubeConfigOptions, Kubeconfig};
use kube::runtime::{WatchStreamExt, watcher};
use kube::{Client, Config, Resource, ResourceExt};
use serde::de::DeserializeOwned;
use tokio::runtime::Runtime;

use crate::process::Work;

const RETRY_PAUSE: Duration = Duration::from_secs(1);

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

    pub fn delete_all<K>(&self, namespace: &str) -> Result<()>
    where
        K: Resource<Scope = NamespaceResourceScope, DynamicType = ()>,
        K: Clone + Debug + DeserializeOwned,
    {
        let api = kube::Api::<K>::namespaced(self.client.clone(), namespace);
        self.runtime
            .block_on(api.delete_collection(&DeleteParams::default(), &ListParams::default()))?;
        Ok(())
    }
}

/// Calls `react` for each new or changed object that a field selector matches, and repeats a call
/// that fails. The calls run side by side.
pub async fn on_each_change<K, F>(client: Client, fields: &str, react: fn(Client, K) -> F)
where
    K: Resource<DynamicType = ()> + Clone + Debug + DeserializeOwned + Send + 'static,
    F: Future<Output = kube::Result<()>> + Send + 'static,
{
    let selected = watcher::Config::default().fields(fields);
    let changes = watcher(kube::Api::<K>::all(client.clone()), selected).default_backoff();
    let mut changes = changes.applied_objects().boxed();
    while let Some(change) = changes.next().await {
        // The watcher starts again by itself.
        let Ok(object) = change else { continue };
        let client = client.clone();
        tokio::spawn(async move {
            loop {
                match react(client.clone(), object.clone()).await {
                    Ok(()) => return,
                    // The object is gone or has changed, and the watch will say so.
                    Err(kube::Error::Api(status))
                        if status.is_not_found() || status.is_conflict() =>
                    {
                        return;
                    }
                    Err(error) => {
                        eprintln!("Cannot tend the {} {}: {error}", K::kind(&()), object.name_any())
                    }
                }
                tokio::time::sleep(RETRY_PAUSE).await;
            }
        });
    }
}
