//! TLS 1.3, from files that may be replaced while the server runs.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, ensure};
use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, PrivateKeyDer};
use rustls::server::WebPkiClientVerifier;
use rustls::{RootCertStore, ServerConfig};
use tokio::sync::watch;

use crate::metrics::Metrics;

/// The kubelet swaps a mounted Secret behind symbolic links, so contents are compared, not times.
const RELOAD_EVERY: Duration = Duration::from_secs(1);

#[derive(Clone, Debug)]
pub struct TlsFiles {
    pub cert: PathBuf,
    pub key: PathBuf,
    /// If there are any, each client must present a certificate that one of them issued.
    pub client_cas: Vec<PathBuf>,
}

pub(crate) type Current = watch::Receiver<Arc<ServerConfig>>;

/// The configuration, and the task that keeps it current.
pub(crate) fn watch(
    files: TlsFiles,
    metrics: Metrics,
) -> anyhow::Result<(Current, impl Future<Output = ()>)> {
    let contents = files.read()?;
    let (sender, current) = watch::channel(files.configure(&contents)?);
    let mut seen = Ok(contents);
    let reload = async move {
        loop {
            tokio::time::sleep(RELOAD_EVERY).await;
            let reading = files.clone();
            let now = crate::blocking(move || reading.read()).await.map_err(text);
            if now == seen {
                continue;
            }
            let config = now.clone().and_then(|contents| files.configure(&contents).map_err(text));
            metrics.reloaded_certificates(config.is_ok());
            match config {
                Ok(config) => {
                    sender.send_replace(config);
                    tracing::info!("reloaded the certificates");
                }
                Err(error) => tracing::warn!(error, "keeping the previous certificates"),
            }
            seen = now;
        }
    };
    Ok((current, reload))
}

fn text(error: anyhow::Error) -> String {
    format!("{error:#}")
}

#[derive(Clone, PartialEq)]
struct Contents {
    cert: Vec<u8>,
    key: Vec<u8>,
    client_cas: Vec<Vec<u8>>,
}

impl TlsFiles {
    fn read(&self) -> anyhow::Result<Contents> {
        let read = |path: &PathBuf| {
            std::fs::read(path).with_context(|| format!("cannot read {}", path.display()))
        };
        Ok(Contents {
            cert: read(&self.cert)?,
            key: read(&self.key)?,
            client_cas: self.client_cas.iter().map(read).collect::<Result<_, _>>()?,
        })
    }

    fn configure(&self, contents: &Contents) -> anyhow::Result<Arc<ServerConfig>> {
        #[allow(deprecated, reason = "ring lacks post-quantum key exchange, but builds anywhere")]
        let provider = Arc::new(rustls::crypto::ring::default_provider());
        let mut roots = RootCertStore::empty();
        for (path, pem) in self.client_cas.iter().zip(&contents.client_cas) {
            for ca in certificates(path, pem)? {
                roots.add(ca).with_context(|| format!("{} holds a bad CA", path.display()))?;
            }
        }
        let clients = match roots.is_empty() {
            true => WebPkiClientVerifier::no_client_auth(),
            false => WebPkiClientVerifier::builder_with_provider(roots.into(), provider.clone())
                .build()?,
        };
        let chain = certificates(&self.cert, &contents.cert)?;
        // The parser's error could quote the key.
        let key = (PrivateKeyDer::from_pem_slice(&contents.key).ok())
            .with_context(|| format!("{} holds no private key in PEM", self.key.display()))?;
        let mut config = ServerConfig::builder_with_provider(provider)
            .with_protocol_versions(&[&rustls::version::TLS13])?
            .with_client_cert_verifier(clients)
            .with_single_cert(chain, key)
            .with_context(|| {
                format!("{} is not a usable key for {}", self.key.display(), self.cert.display())
            })?;
        config.alpn_protocols = vec![b"http/1.1".into()];
        Ok(config.into())
    }
}

fn certificates(path: &Path, pem: &[u8]) -> anyhow::Result<Vec<CertificateDer<'static>>> {
    let certificates: Vec<_> =
        CertificateDer::pem_slice_iter(pem).collect::<Result<_, _>>().unwrap_or_default();
    ensure!(!certificates.is_empty(), "{} holds no certificate in PEM", path.display());
    Ok(certificates)
}
