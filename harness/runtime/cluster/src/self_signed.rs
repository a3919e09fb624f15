//! An API server that serves the very certificate which its kubeconfig trusts.
//!
//! `openssl req -x509` marks such a certificate as a CA's. kubectl takes it, and rustls does not.

use std::sync::Arc;

use hyper_rustls::HttpsConnector;
use hyper_util::client::legacy::connect::HttpConnector;
use hyper_util::rt::TokioExecutor;
use kube::client::{Body, ConfigExt};
use kube::{Client, Config};
use rustls::client::danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier};
use rustls::client::{WebPkiServerVerifier, verify_server_name};
use rustls::pki_types::{CertificateDer, ServerName, UnixTime};
use rustls::server::ParsedCertificate;
use rustls::{DigitallySignedStruct, Error, RootCertStore, SignatureScheme};
use tower::{BoxError, ServiceBuilder};

/// Verifies as usual, except that this one certificate may be a CA's.
#[derive(Debug)]
pub(crate) struct SelfSigned {
    certificate: CertificateDer<'static>,
    usual: Arc<WebPkiServerVerifier>,
}

impl SelfSigned {
    /// The trusted certificate that names the server itself, if the connection is a plain one.
    pub fn in_config(config: &Config) -> Option<Self> {
        if config.accept_invalid_certs
            || config.proxy_url.is_some()
            || config.tls_server_name.is_some()
        {
            return None;
        }
        let host =
            ServerName::try_from(config.cluster_url.host()?.trim_matches(['[', ']'])).ok()?;
        let trusted = config.root_cert.as_ref()?.iter().cloned().map(CertificateDer::from);
        let certificate = trusted.clone().find(|certificate| names(certificate, &host).is_ok())?;
        let mut roots = RootCertStore::empty();
        roots.add_parsable_certificates(trusted);
        #[allow(deprecated, reason = "only one provider is compiled in")]
        let usual = WebPkiServerVerifier::builder(roots.into()).build().ok()?;
        Some(Self { certificate, usual })
    }

    pub fn client(self, config: Config) -> kube::Result<Client> {
        let mut tls = config.rustls_client_config()?;
        tls.dangerous().set_certificate_verifier(Arc::new(self));
        let mut tcp = HttpConnector::new();
        tcp.enforce_http(false);
        tcp.set_connect_timeout(config.connect_timeout);
        let http = hyper_util::client::legacy::Client::builder(TokioExecutor::new())
            .build::<_, Body>(HttpsConnector::from((tcp, tls)));
        let service = ServiceBuilder::new()
            .layer(config.base_uri_layer())
            .option_layer(config.auth_layer()?)
            .layer(config.extra_headers_layer()?)
            .map_err(BoxError::from)
            .service(http);
        Ok(Client::new(service, config.default_namespace))
    }
}

fn names(certificate: &CertificateDer, host: &ServerName) -> Result<(), Error> {
    verify_server_name(&ParsedCertificate::try_from(certificate)?, host)
}

impl ServerCertVerifier for SelfSigned {
    fn verify_server_cert(
        &self,
        served: &CertificateDer,
        chain: &[CertificateDer],
        host: &ServerName,
        ocsp: &[u8],
        now: UnixTime,
    ) -> Result<ServerCertVerified, Error> {
        match self.usual.verify_server_cert(served, chain, host, ocsp, now) {
            // The dates are checked before this, and the name after it.
            Err(error)
                if *served == self.certificate
                    && error.to_string().contains("CaUsedAsEndEntity") =>
            {
                names(served, host).map(|()| ServerCertVerified::assertion())
            }
            verdict => verdict,
        }
    }

    fn verify_tls12_signature(
        &self,
        message: &[u8],
        served: &CertificateDer,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        self.usual.verify_tls12_signature(message, served, signature)
    }

    fn verify_tls13_signature(
        &self,
        message: &[u8],
        served: &CertificateDer,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        self.usual.verify_tls13_signature(message, served, signature)
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        self.usual.supported_verify_schemes()
    }
}
