//! Why one request to the registry failed.

use std::fmt;
use std::time::Duration;

use oci_client::errors::{OciEnvelope, OciError, OciErrorCode as Code};
use pitfall_sdk::text::shorten;
use reqwest::StatusCode;

#[derive(Debug)]
pub(crate) enum Failure {
    Transport(reqwest::Error),
    Status {
        status: StatusCode,
        body: String,
    },
    /// It asks for a longer wait than is left.
    Throttled {
        status: StatusCode,
        wait: Duration,
    },
    Protocol(&'static str),
}

impl Failure {
    pub fn is_missing(&self) -> bool {
        self.is_any_of(&[404], &[Code::ManifestUnknown, Code::NameUnknown, Code::NotFound])
    }

    pub fn is_missing_repository(&self) -> bool {
        self.is_any_of(&[], &[Code::NameUnknown])
    }

    pub fn is_refusal(&self) -> bool {
        self.is_any_of(&[401, 403], &[Code::Unauthorized, Code::Denied])
    }

    fn is_any_of(&self, statuses: &[u16], codes: &[Code]) -> bool {
        let Self::Status { status, body } = self else { return false };
        let has_code = errors_in(body).iter().any(|error| codes.contains(&error.code));
        statuses.contains(&status.as_u16()) || (status.is_client_error() && has_code)
    }
}

impl From<reqwest::Error> for Failure {
    fn from(error: reqwest::Error) -> Self {
        Self::Transport(error)
    }
}

/// The cause in one line, without the URLs and the JSON around it.
impl fmt::Display for Failure {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let text = match self {
            Self::Transport(error) if error.is_timeout() => "it did not answer in time".into(),
            Self::Transport(error) => with_advice(innermost(error)),
            Self::Status { status, body } => format!("HTTP {} {}", status.as_u16(), said_in(body)),
            Self::Throttled { status, wait } => format!(
                "HTTP {}, and another wait of {} s is more than --timeout allows",
                status.as_u16(),
                wait.as_secs()
            ),
            Self::Protocol(fault) => (*fault).into(),
        };
        formatter.write_str(&shorten(&text.split_whitespace().collect::<Vec<_>>().join(" "), 300))
    }
}

fn errors_in(body: &str) -> Vec<OciError> {
    serde_json::from_str(body).map(|envelope: OciEnvelope| envelope.errors).unwrap_or_default()
}

fn said_in(body: &str) -> String {
    let messages = Vec::from_iter(errors_in(body).into_iter().map(|error| error.message));
    if messages.is_empty() { body.into() } else { messages.join("; ") }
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
