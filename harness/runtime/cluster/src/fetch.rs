//! Getting and listing objects as JSON text.

use std::time::Duration;

use kube::Client;
use kube::api::{GetParams, ListParams};
use kube::core::{DynamicObject, Request, Resource as _};
use serde::Deserialize;
use serde_json::Value;
use serde_json::value::RawValue;
use tokio::time::{sleep, timeout};

use crate::access::{describe, has_status};
use crate::discovery::Resource;

/// Few enough for an API server that is already in trouble.
pub(crate) const CONCURRENCY: usize = 8;
const PAGE_SIZE: u32 = 500;
/// The API server itself gives up on a request after 60 s.
const TIMEOUT: Duration = Duration::from_secs(70);
/// A list starts again when etcd compacts away the revision that its pages are from.
const MAX_RESTARTS: usize = 2;

#[derive(Clone, Debug)]
pub(crate) struct Failure {
    pub is_forbidden: bool,
    pub reason: String,
}

/// Makes a request, again each second while the API server says that it has too many.
pub(crate) async fn patiently<T>(request: impl AsyncFn() -> kube::Result<T>) -> Result<T, Failure> {
    let attempts = async {
        loop {
            match request().await {
                Err(error) if has_status(&error, 429) => sleep(Duration::from_secs(1)).await,
                answer => break answer,
            }
        }
    };
    match timeout(TIMEOUT, attempts).await {
        Ok(answer) => answer.map_err(|error| Failure {
            is_forbidden: has_status(&error, 403),
            reason: describe(&error),
        }),
        Err(_) => Err(Failure {
            is_forbidden: false,
            reason: format!("no answer came in {} s", TIMEOUT.as_secs()),
        }),
    }
}

#[derive(Deserialize)]
struct Page {
    metadata: PageMetadata,
    items: Option<Vec<Box<RawValue>>>,
}

#[derive(Deserialize)]
struct PageMetadata {
    #[serde(rename = "continue")]
    next: Option<String>,
}

/// The objects of a kind in every namespace.
pub(crate) async fn list(
    client: &Client,
    resource: &Resource,
    label_selector: Option<String>,
) -> Result<Vec<String>, Failure> {
    let request = Request::new(DynamicObject::url_path(&resource.api, None));
    let mut params = ListParams { label_selector, limit: Some(PAGE_SIZE), ..Default::default() };
    let (mut objects, mut restarts) = (Vec::new(), 0);
    loop {
        let page = patiently(async || {
            let request = request.list(&params).map_err(kube::Error::BuildRequest)?;
            match client.request::<Page>(request).await {
                Err(error) if has_status(&error, 410) && restarts < MAX_RESTARTS => Ok(None),
                page => page.map(Some),
            }
        });
        let Some(Page { metadata, items }) = page.await? else {
            (objects, restarts, params.continue_token) = (Vec::new(), restarts + 1, None);
            continue;
        };
        objects.extend(items.iter().flatten().map(|item| whole(resource, item)));
        params.continue_token = metadata.next.filter(|token| !token.is_empty());
        if params.continue_token.is_none() {
            return Ok(objects);
        }
    }
}

pub(crate) async fn get(
    client: &Client,
    resource: &Resource,
    namespace: &str,
    name: &str,
) -> Result<Option<String>, Failure> {
    let namespace = resource.namespaced.then_some(namespace);
    if !namespace.into_iter().chain([name]).all(is_path_segment) {
        return Ok(None);
    }
    let request = Request::new(DynamicObject::url_path(&resource.api, namespace));
    // No stored object has a name that a URL cannot hold.
    let Ok(request) = request.get(name, &GetParams::default()) else { return Ok(None) };
    patiently(async || match client.request::<Box<RawValue>>(request.clone()).await {
        Err(error) if has_status(&error, 404) => Ok(None),
        object => Ok(Some(whole(resource, &object?))),
    })
    .await
}

/// A name from a file or a module must not lead a request to another kind.
pub(crate) fn is_path_segment(name: &str) -> bool {
    !matches!(name, "" | "." | "..") && !name.contains(['/', '%', '?', '#'])
}

/// With its type, which lists of built-in kinds leave out, and without the bulk that no policy
/// reads.
fn whole(resource: &Resource, object: &RawValue) -> String {
    // Only a custom resource can nest too deeply for this, and it has its type.
    let Ok(Value::Object(mut fields)) = serde_json::from_str(object.get()) else {
        return object.get().into();
    };
    fields.insert("apiVersion".into(), resource.api.api_version.clone().into());
    fields.insert("kind".into(), resource.api.kind.clone().into());
    if let Some(Value::Object(metadata)) = fields.get_mut("metadata") {
        metadata.remove("managedFields");
    }
    Value::from(fields).to_string()
}
