//! What can go wrong, said so that the operator knows what to do.

use std::path::PathBuf;

use oci_client::errors::{OciDistributionError as Oci, OciEnvelope, OciErrorCode as Code};
use pitfall_sdk::text::shorten;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("{}: {cause}; build the modules, or name their folder with --modules", folder.display())]
    NoModules { folder: PathBuf, cause: String },
    #[error("{}: {cause}", path.display())]
    File { path: PathBuf, cause: String },
    #[error("cannot set up TLS: {0}")]
    Tls(String),
    #[error("cannot reach the registry {host}: {cause}")]
    Unreachable { host: String, cause: String },
    #[error("{host} needs a login, and Docker's configuration has none; run `docker login {host}`")]
    NoLogin { host: String },
    #[error(
        "{host} refused the login of {user} ({cause}); \
         run `docker login {host}` as a user who may push to {repository}"
    )]
    Refused { host: String, user: String, repository: String, cause: String },
    #[error("cannot read {reference}: {cause}")]
    Read { reference: String, cause: String },
    #[error("the upload of {reference} failed: {cause}; it is safe to publish again")]
    Upload { reference: String, cause: String },
    #[error(
        "nothing was pushed, because other bytes are already published as\n  {}\n\
         Raise the version, or pass --force. Kubewarden does not pull a tag again once it has it.",
        .0.join("\n  ")
    )]
    Taken(Vec<String>),
}

pub(crate) fn is_missing(error: &Oci) -> bool {
    matches!(error, Oci::ImageManifestNotFoundError(_) | Oci::ServerError { code: 404, .. })
        || has_code(error, &[Code::ManifestUnknown, Code::NameUnknown, Code::NotFound])
}

pub(crate) fn is_refusal(error: &Oci) -> bool {
    matches!(
        error,
        Oci::AuthenticationFailure(_)
            | Oci::UnauthorizedError { .. }
            | Oci::ServerError { code: 401 | 403, .. }
    ) || has_code(error, &[Code::Unauthorized, Code::Denied])
}

fn has_code(error: &Oci, codes: &[Code]) -> bool {
    matches!(error, Oci::RegistryError { envelope, .. }
        if envelope.errors.iter().any(|error| codes.contains(&error.code)))
}

/// The cause in one line. The client's own texts bury it under URLs and JSON.
pub(crate) fn cause(error: &Oci) -> String {
    let text = match error {
        Oci::UnauthorizedError { .. } => "HTTP 401".into(),
        Oci::AuthenticationFailure(body) => said_in(body),
        Oci::RegistryError { envelope, .. } => messages(envelope),
        Oci::ServerError { code, message, .. } => format!("HTTP {code} {}", said_in(message)),
        Oci::RequestError(error) if error.is_timeout() => "it did not answer in time".into(),
        other => with_advice(innermost(other)),
    };
    shorten(&text.split_whitespace().collect::<Vec<_>>().join(" "), 300)
}

fn said_in(body: &str) -> String {
    serde_json::from_str(body).map_or_else(|_| body.into(), |envelope| messages(&envelope))
}

fn messages(envelope: &OciEnvelope) -> String {
    envelope.errors.iter().map(|error| error.message.as_str()).collect::<Vec<_>>().join("; ")
}

fn innermost(error: &dyn std::error::Error) -> String {
    error.source().map_or_else(|| error.to_string(), innermost)
}

fn with_advice(cause: String) -> String {
    if cause.contains("UnknownIssuer") || cause.contains("BadSignature") {
        "its certificate is from an unknown authority; name that with --ca-file".into()
    } else if cause.contains("CaUsedAsEndEntity") {
        "it serves a CA's certificate as its own; issue it a server certificate from that CA".into()
    } else if cause.contains("InvalidContentType") {
        "it does not speak TLS; pass --plain-http if that is intended".into()
    } else {
        cause
    }
}
