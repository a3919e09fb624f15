//! Keeps the `Retry-After` of a refusal, since kube's errors have no headers.

use std::time::Duration;

use hyper::header::RETRY_AFTER;
use hyper::{Request, Response};
use kube::Client;
use kube::client::Body;
use kube::core::Status;
use serde_json::json;

/// A client whose errors [`asked_by`] can read.
pub(crate) fn keep(client: Client) -> Client {
    let namespace = client.default_namespace().to_owned();
    Client::new(tower::service_fn(move |request| send(client.clone(), request)), namespace)
}

/// How long the API server wants to be left alone.
pub(crate) fn asked_by(error: &kube::Error) -> Option<Duration> {
    let kube::Error::Api(status) = error else { return None };
    asked_in(status)
}

pub(crate) fn asked_in(status: &Status) -> Option<Duration> {
    let seconds = status.details.as_ref()?.retry_after_seconds;
    (seconds > 0).then(|| Duration::from_secs(seconds.into()))
}

/// As in kubectl, it counts on 429 and on a server's error, and is a number of seconds.
async fn send(client: Client, request: Request<Body>) -> kube::Result<Response<Body>> {
    let response = client.send(request).await?;
    let code = response.status();
    let header = response.headers().get(RETRY_AFTER).and_then(|value| value.to_str().ok());
    let seconds = header.and_then(|text| text.parse::<u32>().ok());
    let Some(seconds) = seconds.filter(|_| code == 429 || code.is_server_error()) else {
        return Ok(response);
    };
    // Priority and fairness refuses in plain text.
    let body = response.into_body().collect_bytes().await?;
    let status: Status = serde_json::from_slice(&body)
        .unwrap_or_else(|_| Status::failure(&String::from_utf8_lossy(&body), ""));
    let details = serde_json::from_value(json!({"retryAfterSeconds": seconds})).ok();
    Err(kube::Error::Api(Status { code: code.as_u16(), details, ..status }.boxed()))
}
