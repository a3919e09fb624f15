//! Sending a request, and again when the registry says to come back later.

use std::path::Path;
use std::time::{Duration, SystemTime};

use reqwest::header::{HeaderMap, RETRY_AFTER};
use reqwest::{Certificate, Client, RequestBuilder, Response, StatusCode};
use rustls::pki_types::CertificateDer;
use rustls::pki_types::pem::PemObject;

use crate::failure::Failure;
use crate::{Error, Options};

const SHORTEST_WAIT: Duration = Duration::from_secs(1);

pub(crate) struct Http {
    pub client: Client,
    /// How long one request may spend on waiting as it is told to.
    patience: Duration,
}

impl Http {
    pub fn new(options: &Options) -> Result<Self, Error> {
        // An error means that the process has its provider already.
        #[allow(deprecated, reason = "ring lacks post-quantum key exchange, but builds anywhere")]
        let _ = rustls::crypto::ring::default_provider().install_default();
        let authorities: Result<Vec<_>, _> =
            options.ca_files.iter().map(|path| certificates(path)).collect();
        let client = Client::builder()
            .tls_certs_merge(authorities?.concat())
            .connect_timeout(options.timeout)
            .read_timeout(options.timeout)
            .user_agent(concat!("pitfall/", env!("CARGO_PKG_VERSION")))
            .build()
            .map_err(|error| Error::Tls(Failure::from(error).to_string()))?;
        Ok(Self { client, patience: options.timeout })
    }

    /// The first response that is not a request to wait, whatever its status.
    pub async fn send(&self, request: RequestBuilder) -> Result<Response, Failure> {
        let mut waited = Duration::ZERO;
        loop {
            let attempt = request.try_clone().ok_or(Failure::Protocol("it names no valid URL"))?;
            let response = attempt.send().await?;
            let status = response.status();
            let wait = match (status, retry_after(response.headers(), SystemTime::now())) {
                (StatusCode::TOO_MANY_REQUESTS | StatusCode::SERVICE_UNAVAILABLE, Some(asked)) => {
                    asked
                }
                // Each wait doubles the total.
                (StatusCode::TOO_MANY_REQUESTS, None) => waited,
                _ => return Ok(response),
            };
            let wait = wait.max(SHORTEST_WAIT);
            waited = waited.saturating_add(wait);
            if waited > self.patience {
                return Err(Failure::Throttled { status, wait });
            }
            tokio::time::sleep(wait).await;
        }
    }

    /// As [`Self::send`], but anything short of success is a failure.
    pub async fn expect_success(&self, request: RequestBuilder) -> Result<Response, Failure> {
        let response = self.send(request).await?;
        match response.status() {
            status if status.is_success() => Ok(response),
            status => Err(Failure::Status { status, body: response.text().await? }),
        }
    }
}

/// The header holds seconds or a date.
fn retry_after(headers: &HeaderMap, now: SystemTime) -> Option<Duration> {
    let text = headers.get(RETRY_AFTER)?.to_str().ok()?;
    if let Ok(seconds) = text.parse() {
        return Some(Duration::from_secs(seconds));
    }
    Some(httpdate::parse_http_date(text).ok()?.duration_since(now).unwrap_or_default())
}

fn certificates(path: &Path) -> Result<Vec<Certificate>, Error> {
    let fault = |cause: String| Error::File { path: path.into(), cause };
    let damaged = |error: &dyn std::error::Error| fault(format!("it holds damaged PEM: {error}"));
    let pem = std::fs::read(path).map_err(|error| fault(error.to_string()))?;
    let mut found = Vec::new();
    for der in CertificateDer::pem_slice_iter(&pem) {
        let der = der.map_err(|error| damaged(&error))?;
        found.push(Certificate::from_der(&der).map_err(|error| damaged(&error))?);
    }
    if found.is_empty() { Err(fault("it holds no PEM certificate".into())) } else { Ok(found) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn retry_after_is_seconds_or_a_date() {
        let now = SystemTime::UNIX_EPOCH + Duration::from_secs(60);
        for (text, seconds) in [
            ("7", Some(7)),
            ("Thu, 01 Jan 1970 00:01:30 GMT", Some(30)),
            ("Thu, 01 Jan 1970 00:00:30 GMT", Some(0)),
            ("-1", None),
            ("soon", None),
        ] {
            let headers = HeaderMap::from_iter([(RETRY_AFTER, text.parse().unwrap())]);
            assert_eq!(retry_after(&headers, now), seconds.map(Duration::from_secs), "{text}");
        }
    }
}
