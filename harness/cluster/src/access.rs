//! Finding a cluster, and saying why it refused.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::Context;
use kube::config::{KubeConfigOptions, Kubeconfig};
use kube::{Client, Config};

const CONNECT_TIMEOUT: Duration = Duration::from_secs(10);

/// Which cluster to read. The default is kubectl's: `$KUBECONFIG`, else `~/.kube/config`, else the
/// pod's service account.
#[derive(Clone, Debug, Default)]
pub struct Access {
    pub kubeconfig: Option<PathBuf>,
    /// A context of the kubeconfig other than the current one.
    pub context: Option<String>,
}

impl Access {
    pub(crate) async fn config(&self) -> anyhow::Result<Config> {
        let options = KubeConfigOptions { context: self.context.clone(), ..Default::default() };
        let mut config = match &self.kubeconfig {
            Some(path) => {
                let read = async {
                    Config::from_custom_kubeconfig(Kubeconfig::read_from(path)?, &options).await
                };
                let config = read.await.map_err(|error| anyhow::anyhow!(describe_chain(&error)));
                config.with_context(|| format!("cannot use the kubeconfig {}", path.display()))?
            }
            None => match Config::from_kubeconfig(&options).await {
                Ok(config) => config,
                Err(error) => (Config::incluster().ok())
                    .filter(|_| self.context.is_none())
                    .with_context(|| describe_chain(&error))
                    .context("no cluster is configured; name a kubeconfig with --kubeconfig")?,
            },
        };
        config.connect_timeout = Some(CONNECT_TIMEOUT);
        // kube would retry an aggregated API that is down for minutes.
        config.default_retry = false;
        Ok(config)
    }
}

pub(crate) fn client(config: Config) -> anyhow::Result<Client> {
    let client = Client::try_from(config).map_err(|error| anyhow::anyhow!(describe(&error)));
    client.context("cannot use the cluster's credentials")
}

pub(crate) fn has_status(error: &kube::Error, code: u16) -> bool {
    matches!(error, kube::Error::Api(status) if status.code == code)
}

/// The API server's own words, or else the chain of causes.
pub(crate) fn describe(error: &kube::Error) -> String {
    match error {
        kube::Error::Api(status) => format!("{} (HTTP {})", status.message.trim(), status.code),
        other => describe_chain(other),
    }
}

/// kube's errors repeat their source in their own text.
fn describe_chain(error: &dyn std::error::Error) -> String {
    let mut text = error.to_string();
    for cause in std::iter::successors(error.source(), |cause| cause.source()) {
        let cause = cause.to_string();
        if !text.contains(&cause) {
            text = format!("{text}: {cause}");
        }
    }
    text
}
