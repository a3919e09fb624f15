//! Talking to the registry.

use std::path::{Path, PathBuf};
use std::time::Duration;

use oci_client::client::{Certificate, CertificateEncoding, ClientConfig, ClientProtocol};
use oci_client::errors::OciDistributionError;
use oci_client::manifest::{
    IMAGE_MANIFEST_LIST_MEDIA_TYPE, IMAGE_MANIFEST_MEDIA_TYPE, OCI_IMAGE_INDEX_MEDIA_TYPE,
    OCI_IMAGE_MEDIA_TYPE,
};
use oci_client::secrets::RegistryAuth;
use oci_client::{Client, Reference, RegistryOperation};
use rustls::pki_types::CertificateDer;
use rustls::pki_types::pem::PemObject;

use crate::artifact::digest;
use crate::{Artifact, Destination, Error, credentials, error};

/// A registry calls a tag unknown when it holds a type that was not asked for.
const EVERY_MANIFEST_TYPE: &[&str] = &[
    OCI_IMAGE_MEDIA_TYPE,
    OCI_IMAGE_INDEX_MEDIA_TYPE,
    IMAGE_MANIFEST_MEDIA_TYPE,
    IMAGE_MANIFEST_LIST_MEDIA_TYPE,
];

pub struct Options {
    pub plain_http: bool,
    /// PEM files of authorities to trust besides the system's.
    pub ca_files: Vec<PathBuf>,
    /// How long the registry may take over one request.
    pub timeout: Duration,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    Unchanged,
    Pushed,
    Replaced,
}

/// What publishing one module comes to.
pub struct Plan<'a> {
    pub artifact: &'a Artifact,
    pub change: Change,
    /// The digest of the manifest that the tag names afterwards.
    pub digest: String,
}

pub struct Registry {
    client: Client,
    login: RegistryAuth,
    destination: Destination,
}

impl Registry {
    /// Logs in as Docker's configuration says, or else not at all.
    pub fn new(destination: &Destination, options: &Options) -> Result<Self, Error> {
        // An error means that the process has its provider already.
        #[allow(deprecated, reason = "ring lacks post-quantum key exchange, but builds anywhere")]
        let _ = rustls::crypto::ring::default_provider().install_default();
        let authorities: Result<Vec<_>, _> =
            options.ca_files.iter().map(|path| certificates(path)).collect();
        let config = ClientConfig {
            protocol: if options.plain_http { ClientProtocol::Http } else { ClientProtocol::Https },
            extra_root_certificates: authorities?.concat(),
            // Modules are small, and several hosted registries mishandle chunks.
            use_monolithic_push: true,
            connect_timeout: Some(options.timeout),
            read_timeout: Some(options.timeout),
            user_agent: concat!("pitfall/", env!("CARGO_PKG_VERSION")),
            ..ClientConfig::default()
        };
        Ok(Self {
            client: Client::try_from(config).map_err(|error| Error::Tls(error::cause(&error)))?,
            login: credentials::of(destination.host())?,
            destination: destination.clone(),
        })
    }

    /// Reads every tag before anything is written, so that a refusal leaves no half release.
    pub async fn plan<'a>(
        &self,
        artifacts: &'a [Artifact],
        force: bool,
    ) -> Result<Vec<Plan<'a>>, Error> {
        let (mut plans, mut taken) = (Vec::new(), Vec::new());
        for artifact in artifacts {
            let reference = self.destination.reference(artifact);
            let (change, digest) = match self.manifest(&reference).await? {
                None => (Change::Pushed, digest(artifact.manifest())),
                Some(found) if artifact.is_delivered_by(&found) => {
                    (Change::Unchanged, digest(&found))
                }
                Some(_) => {
                    taken.push(reference.whole());
                    (Change::Replaced, digest(artifact.manifest()))
                }
            };
            plans.push(Plan { artifact, change, digest });
        }
        if taken.is_empty() || force { Ok(plans) } else { Err(Error::Taken(taken)) }
    }

    /// The tag moves last, so a broken upload leaves it as it was.
    pub async fn carry_out(&self, plan: &Plan<'_>) -> Result<(), Error> {
        if plan.change == Change::Unchanged {
            return Ok(());
        }
        let reference = self.destination.reference(plan.artifact);
        let broken = |cause| Error::Upload { reference: reference.whole(), cause };
        let failed = |error| self.explain(&reference, &error, broken);
        self.log_in(&reference, RegistryOperation::Push).await?;
        for blob in plan.artifact.blobs() {
            self.client
                .push_blob(&reference, blob.to_vec(), &digest(blob))
                .await
                .map_err(failed)?;
        }
        let manifest = plan.artifact.manifest();
        let media_type = OCI_IMAGE_MEDIA_TYPE.parse().expect("a media type is a valid header");
        (self.client.push_manifest_raw(&reference, manifest.to_vec(), media_type).await)
            .map_err(failed)?;
        // Manifests are about to be pinned to this digest.
        if self.manifest(&reference).await?.as_deref() != Some(manifest) {
            return Err(broken("the registry does not return the manifest that it took".into()));
        }
        Ok(())
    }

    async fn manifest(&self, reference: &Reference) -> Result<Option<Vec<u8>>, Error> {
        self.log_in(reference, RegistryOperation::Pull).await?;
        match self.client.pull_manifest_raw(reference, &self.login, EVERY_MANIFEST_TYPE).await {
            Ok((manifest, _)) => Ok(Some(manifest.into())),
            Err(error) if error::is_missing(&error) => Ok(None),
            Err(error) => Err(self.explain(reference, &error, |cause| Error::Read {
                reference: reference.whole(),
                cause,
            })),
        }
    }

    /// Left to itself, the client drops the reason why a login failed.
    async fn log_in(&self, reference: &Reference, purpose: RegistryOperation) -> Result<(), Error> {
        let unreachable = |cause| Error::Unreachable { host: reference.registry().into(), cause };
        match self.client.auth(reference, &self.login, purpose).await {
            Ok(_) => Ok(()),
            Err(error) => Err(self.explain(reference, &error, unreachable)),
        }
    }

    fn explain(
        &self,
        reference: &Reference,
        error: &OciDistributionError,
        otherwise: impl FnOnce(String) -> Error,
    ) -> Error {
        let (host, cause) = (reference.registry().into(), error::cause(error));
        match &self.login {
            _ if !error::is_refusal(error) => otherwise(cause),
            RegistryAuth::Basic(user, _) => Error::Refused {
                host,
                user: user.clone(),
                repository: reference.repository().into(),
                cause,
            },
            _ => Error::NoLogin { host },
        }
    }
}

fn certificates(path: &Path) -> Result<Vec<Certificate>, Error> {
    let fault = |cause: String| Error::File { path: path.into(), cause };
    let pem = std::fs::read(path).map_err(|error| fault(error.to_string()))?;
    let found: Vec<_> = CertificateDer::pem_slice_iter(&pem)
        .map(|der| Ok(Certificate { encoding: CertificateEncoding::Der, data: der?.to_vec() }))
        .collect::<Result<_, rustls::pki_types::pem::Error>>()
        .map_err(|error| fault(format!("it holds damaged PEM: {error}")))?;
    if found.is_empty() { Err(fault("it holds no PEM certificate".into())) } else { Ok(found) }
}
