//! Deciding what to push, and pushing it.

use std::path::PathBuf;
use std::time::Duration;

use oci_client::Reference;
use oci_client::secrets::RegistryAuth;

use crate::artifact::digest;
use crate::failure::Failure;
use crate::http::Http;
use crate::session::{Scope, Session};
use crate::{Artifact, Destination, Error, credentials};

pub struct Options {
    pub plain_http: bool,
    /// PEM files of authorities to trust besides the system's.
    pub ca_files: Vec<PathBuf>,
    /// How long the registry may take over one request, and may ask it to wait.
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
    http: Http,
    scheme: &'static str,
    login: RegistryAuth,
    destination: Destination,
}

impl Registry {
    /// Logs in as Docker's configuration says, or else not at all.
    pub fn new(destination: &Destination, options: &Options) -> Result<Self, Error> {
        Ok(Self {
            http: Http::new(options)?,
            scheme: if options.plain_http { "http" } else { "https" },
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
        let failed = |failure: Failure| match failure.is_missing_repository() {
            true => Error::NoRepository {
                host: reference.registry().into(),
                repository: reference.repository().into(),
            },
            false => self.explain(&reference, &failure, broken),
        };
        let session = self.log_in(&reference, Scope::PullAndPush).await?;
        for blob in plan.artifact.blobs() {
            session.push_blob(blob).await.map_err(failed)?;
        }
        let manifest = plan.artifact.manifest();
        session.push_manifest(manifest).await.map_err(failed)?;
        // Manifests are about to be pinned to this digest.
        if session.manifest().await.map_err(failed)?.as_deref() != Some(manifest) {
            return Err(broken("the registry does not return the manifest that it took".into()));
        }
        Ok(())
    }

    /// A refusal is never taken for a free tag. Quay gives one for a missing repository, which it
    /// creates when asked for leave to push.
    async fn manifest(&self, reference: &Reference) -> Result<Option<Vec<u8>>, Error> {
        match self.read_manifest(reference, Scope::Pull).await {
            Err(Error::Refused { .. } | Error::NoLogin { .. }) => {
                self.read_manifest(reference, Scope::PullAndPush).await
            }
            read => read,
        }
    }

    async fn read_manifest(
        &self,
        reference: &Reference,
        scope: Scope,
    ) -> Result<Option<Vec<u8>>, Error> {
        let unreadable = |cause| Error::Read { reference: reference.whole(), cause };
        let manifest = self.log_in(reference, scope).await?.manifest().await;
        manifest.map_err(|failure| self.explain(reference, &failure, unreadable))
    }

    async fn log_in<'a>(
        &'a self,
        reference: &'a Reference,
        scope: Scope,
    ) -> Result<Session<'a>, Error> {
        let unreachable = |cause| Error::Unreachable { host: reference.registry().into(), cause };
        let session = Session::open(&self.http, self.scheme, reference, &self.login, scope).await;
        session.map_err(|failure| self.explain(reference, &failure, unreachable))
    }

    fn explain(
        &self,
        reference: &Reference,
        failure: &Failure,
        otherwise: impl FnOnce(String) -> Error,
    ) -> Error {
        let (host, cause) = (reference.registry().into(), failure.to_string());
        match &self.login {
            _ if !failure.is_refusal() => otherwise(cause),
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
