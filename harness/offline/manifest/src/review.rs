//! AdmissionReviews: recorded ones, and those written as tests for Gator.

use std::sync::OnceLock;

use pitfall_sdk::{GroupVersionKind, Request, view};
use pitfall_yaml::{Node, Value};
use serde_json::json;
use serde_json::value::to_raw_value;

use crate::object::{Origin, name, text};
use crate::problem::Flaw;
use crate::{Form, Object};

/// The request of an AdmissionReview, or a request recorded without its envelope.
pub(crate) fn request<'n, 'a>(node: &'n Node<'a>) -> Option<&'n Node<'a>> {
    let api_version = text(node, "apiVersion");
    if text(node, "kind") == "AdmissionReview" && api_version.starts_with("admission.k8s.io/") {
        return node.get("request");
    }
    node.get("operation").and(node.get("kind")?.get("kind")).and(Some(node))
}

/// The object that a request is about.
pub(crate) fn object(node: &Node, origin: Origin) -> Result<Object, Flaw> {
    let request = completed(node).unwrap_or_else(|| node.to_json());
    let Ok(recorded) = Request::recorded(&request) else {
        let message = "the request of an AdmissionReview needs a kind, or an object that has one, \
                       and its operation must be CREATE, UPDATE, DELETE or CONNECT";
        return Err(Flaw::invalid(node.span.start(), message));
    };
    let GroupVersionKind { group, version, kind } = recorded.kind;
    let metadata = ["object", "oldObject"].iter().find_map(|key| node.get(key)?.get("metadata"));
    Ok(Object {
        api_version: if group.is_empty() { version } else { format!("{group}/{version}") },
        kind,
        namespace: name(metadata.unwrap_or(node), "namespace"),
        name: name(metadata.unwrap_or(node), "name"),
        json: recorded.object.json().into(),
        form: Form::Review { request },
        has_encrypted_values: false,
        repeated_keys: Vec::new(),
        origin,
        outline: OnceLock::new(),
    })
}

/// Gator needs only the objects, so its tests may leave out the kind and the operation. This is
/// such a request with them filled in.
fn completed(request: &Node) -> Option<String> {
    let given = |key| request.get(key).filter(|node| !matches!(node.value, Value::Null));
    if given("kind").is_some() && given("operation").is_some() {
        return None;
    }
    let (object, operation) = match (given("object"), given("oldObject")) {
        (Some(object), None) => (object, "CREATE"),
        (Some(object), Some(_)) => (object, "UPDATE"),
        (None, old) => (old?, "DELETE"),
    };
    let kind = GroupVersionKind::new(text(object, "apiVersion"), text(object, "kind"));
    let kind = (!kind.kind.is_empty())
        .then(|| json!({"group": kind.group, "version": kind.version, "kind": kind.kind}));
    let implied =
        [("kind", to_raw_value(&kind).ok()?), ("operation", to_raw_value(operation).ok()?)];

    let written = request.to_json();
    let mut fields = view::fields_of(&written)?;
    for (key, value) in implied.iter().filter(|(key, _)| given(key).is_none()) {
        fields.insert((*key).into(), value);
    }
    serde_json::to_string(&fields).ok()
}
