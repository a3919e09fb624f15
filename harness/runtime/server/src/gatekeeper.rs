//! Gatekeeper's External Data protocol. Each key names a policy, its settings and a review.

use std::sync::Arc;

use axum::Json;
use axum::body::Body;
use axum::extract::State;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use pitfall_host::{AdmissionRequest, AdmissionResponse, Failure, GroupVersionResource, Settings};
use pitfall_sdk::text::shorten;
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::{Map, json};

use crate::evaluate::{Job, NoVerdict};
use crate::routes::{Admission, MAX_ERROR_BYTES, Refusal};

const MAX_KEYS: usize = 1000;
/// A request without a user would be taken for Kubewarden's scanner, and get its warnings as
/// denials.
const AUDIT_USER: &str = "gatekeeper-audit";

#[derive(Deserialize)]
#[serde(expecting = "a ProviderRequest")]
struct ProviderRequest {
    request: Keys,
}

#[derive(Deserialize)]
#[serde(expecting = "an object with keys")]
struct Keys {
    keys: Vec<String>,
}

#[derive(Deserialize)]
#[serde(expecting = "an object with a policy and a request")]
struct Key {
    policy: String,
    settings: Option<Settings>,
    #[serde(deserialize_with = "review")]
    request: AdmissionRequest,
}

/// What an audit leaves empty may as well be left out.
fn review<'de, D: Deserializer<'de>>(deserializer: D) -> Result<AdmissionRequest, D::Error> {
    let mut fields = Map::deserialize(deserializer)?;
    fields.retain(|_, value| !value.is_null());
    for (name, empty) in [
        ("uid", json!("")),
        ("operation", json!("")),
        ("userInfo", json!({})),
        ("resource", json!(GroupVersionResource::default())),
    ] {
        fields.entry(name).or_insert(empty);
    }
    serde_json::from_value(fields.into()).map_err(serde::de::Error::custom)
}

#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
struct Answers {
    idempotent: bool,
    items: Vec<Item>,
    #[serde(skip_serializing_if = "Option::is_none")]
    system_error: Option<String>,
}

#[derive(Serialize)]
struct Item {
    /// The position of the key. Gatekeeper caches every answer under the key that comes back,
    /// without a limit, so echoing reviews would fill its memory.
    key: String,
    #[serde(flatten)]
    answer: Answer,
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum Answer {
    Value(Verdict),
    Error(String),
}

#[derive(Serialize)]
struct Verdict {
    allowed: bool,
    message: String,
    warnings: Vec<String>,
}

struct Fault {
    message: String,
    /// Whether the same key could succeed next time.
    passes: bool,
}

impl Fault {
    fn lasting(message: String) -> Self {
        Self { message, passes: false }
    }
}

pub(crate) async fn answer(State(admission): State<Arc<Admission>>, body: Body) -> Response {
    let (status, response) = match answer_keys(&admission, body).await {
        Ok(answers) => (StatusCode::OK, answers),
        Err(Refusal { status, message }) => {
            (status, Answers { system_error: Some(message), ..Answers::default() })
        }
    };
    let body = json!({
        "apiVersion": "externaldata.gatekeeper.sh/v1beta1",
        "kind": "ProviderResponse",
        "response": response,
    });
    // Gatekeeper opens a connection for each call, and up to 3.21 never closes it.
    (status, [(header::CONNECTION, "close")], Json(body)).into_response()
}

async fn answer_keys(admission: &Admission, body: Body) -> Result<Answers, Refusal> {
    let (bytes, _share) = admission.bodies.read(body).await?;
    let keys = crate::blocking(move || parse(&bytes)).await?;
    let results = keys.into_iter().map(async |key| judge(admission, key?).await);

    let mut answers = Answers::default();
    for (position, result) in futures::future::join_all(results).await.into_iter().enumerate() {
        let answer = match result {
            Ok(verdict) => Answer::Value(verdict),
            Err(Fault { message, passes }) => {
                let message = shorten(&message, MAX_ERROR_BYTES);
                if passes {
                    answers.system_error.get_or_insert_with(|| message.clone());
                }
                Answer::Error(message)
            }
        };
        answers.items.push(Item { key: position.to_string(), answer });
    }
    Ok(answers)
}

fn parse(body: &[u8]) -> Result<Vec<Result<Key, Fault>>, Refusal> {
    let ProviderRequest { request: Keys { keys } } = serde_json::from_slice(body)
        .map_err(|error| Refusal::bad_request(format!("not a ProviderRequest: {error}")))?;
    if keys.len() > MAX_KEYS {
        return Err(Refusal::bad_request(format!("a request holds at most {MAX_KEYS} keys")));
    }
    let parse_key = |key: &String| {
        serde_json::from_str(key).map_err(|error| {
            tracing::warn!("refused a key that is not a policy with a request");
            Fault::lasting(format!("invalid key: {error}"))
        })
    };
    Ok(keys.iter().map(parse_key).collect())
}

async fn judge(admission: &Admission, key: Key) -> Result<Verdict, Fault> {
    let policy = admission.policies.get(&key.policy).map_err(|unknown| {
        tracing::warn!("refused a key that names an unknown policy");
        Fault::lasting(unknown)
    })?;
    let job = Job {
        endpoint: "gatekeeper",
        policy: policy.clone(),
        request: as_the_api_server_sends_it(key.request),
        settings: key.settings.unwrap_or_else(|| policy.settings.clone()),
    };
    match admission.evaluator.evaluate(job).await {
        Ok(mut response) => {
            if response.patch.take().is_some() {
                response.warnings.push(format!(
                    "{}: the object was left as it is, because Gatekeeper cannot apply the \
                     policy's change. Turn off the setting that makes it mutate.",
                    policy.id
                ));
            }
            Ok(policy.enforce(response).into())
        }
        Err(cause) => Err(Fault {
            passes: matches!(
                cause,
                NoVerdict::Busy | NoVerdict::Module(Failure::Deadline | Failure::Start(_))
            ),
            message: format!("{}: {cause}", policy.id),
        }),
    }
}

/// An audit fills in little but the object, and a DELETE gets a copy of the old object as its new.
fn as_the_api_server_sends_it(mut request: AdmissionRequest) -> AdmissionRequest {
    match request.operation.as_str() {
        "" => request.operation = "CREATE".into(),
        "DELETE" => request.old_object = request.old_object.take().or(request.object.take()),
        _ => {}
    }
    if request.resource.resource.is_empty() {
        request.resource = request.kind.to_resource();
    }
    if request.uid.is_empty() {
        let uid = request.object.as_ref().and_then(|object| object["metadata"]["uid"].as_str());
        request.uid = uid.unwrap_or(AUDIT_USER).into();
    }
    let user = &mut request.user_info.username;
    if user.as_deref().is_none_or(str::is_empty) {
        *user = Some(AUDIT_USER.into());
    }
    request
}

impl From<AdmissionResponse> for Verdict {
    fn from(response: AdmissionResponse) -> Self {
        Self {
            allowed: response.allowed,
            message: response.message().unwrap_or_default().into(),
            warnings: response.warnings,
        }
    }
}
