//! What a parsed document is: an object, a List, a recorded review, or something else.

use std::sync::OnceLock;

use pitfall_sdk::{Api, GroupVersionKind, Request};
use pitfall_yaml::{Node, Value};

use crate::object::Origin;
use crate::problem::Flaw;
use crate::{Form, Object, template};

/// The `apiVersion` and `kind`.
pub(crate) fn type_of<'n>(node: &'n Node) -> Result<(&'n str, &'n str), Flaw> {
    let reason = match (&node.value, text(node, "apiVersion"), text(node, "kind")) {
        (Value::Mapping(_), "", "") => "it has no apiVersion and no kind",
        (Value::Mapping(_), "", _) => "it has no apiVersion",
        (Value::Mapping(_), _, "") => "it has no kind",
        (Value::Mapping(_), api_version, kind) => return Ok((api_version, kind)),
        (Value::Sequence(_), ..) => "it is a bare list; objects go under `items` of a `kind: List`",
        _ => "it is a single value",
    };
    Err(Flaw::not_a_manifest(node.span.start(), reason))
}

/// kubectl takes anything with `items` for a List, whatever its kind.
pub(crate) fn is_list(node: &Node) -> bool {
    let Ok((_, kind)) = type_of(node) else { return false };
    match node.get("items").map(|items| &items.value) {
        Some(Value::Sequence(_)) => true,
        Some(Value::Null) => kind.ends_with("List"),
        _ => false,
    }
}

/// The request of an AdmissionReview, or a request recorded without its envelope.
pub(crate) fn request<'n, 'a>(node: &'n Node<'a>) -> Option<&'n Node<'a>> {
    match type_of(node) {
        Ok((api_version, "AdmissionReview")) if api_version.starts_with("admission.k8s.io/") => {
            node.get("request")
        }
        Ok(_) => None,
        Err(_) => node.get("operation").and(node.get("kind")?.get("kind")).and(Some(node)),
    }
}

/// Reads anything but a List. An item may leave its type to its List, and then has none yet.
pub(crate) fn object(node: &Node, origin: Origin, apis: &[Api]) -> Result<Object, Flaw> {
    if let Some(request) = request(node) {
        return review(request, origin);
    }
    let metadata = node.get("metadata").filter(|node| !matches!(node.value, Value::Null));
    let untyped = node.get("apiVersion").or(node.get("kind")).is_none();
    let inherits = origin.item.is_some() && untyped && metadata.is_some();
    let (api_version, kind) = if inherits { ("", "") } else { type_of(node)? };
    let form = match metadata {
        _ if is_document(&GroupVersionKind::new(api_version, kind), apis) => Form::Document,
        Some(Node { value: Value::Mapping(_), .. }) => Form::Resource,
        Some(other) => return Err(Flaw::invalid(other.span.start(), "metadata is not a mapping")),
        None => return Err(Flaw::not_a_manifest(node.span.start(), "it has no metadata")),
    };
    if let Some(template) = template::within(node) {
        return Err(template);
    }
    Ok(Object {
        api_version: api_version.into(),
        kind: kind.into(),
        namespace: metadata.map(|node| name(node, "namespace")).unwrap_or_default(),
        name: metadata.map(|node| name(node, "name")).unwrap_or_default(),
        json: node.to_json(),
        form,
        origin,
        outline: OnceLock::new(),
    })
}

/// Gives an item without a type that of its List: a PodList holds Pods.
pub(crate) fn inherit(mut item: Object, list: Option<(&str, &str)>) -> Result<Object, Flaw> {
    if !item.kind.is_empty() {
        return Ok(item);
    }
    let (api_version, kind) = list.unwrap_or_default();
    let kind = kind.strip_suffix("List").unwrap_or(kind);
    if kind.is_empty() {
        let start = item.origin.item.unwrap_or_default().start();
        return Err(Flaw::invalid(start, "an item of the List has no apiVersion and no kind"));
    }
    let own = serde_json::json!({"apiVersion": api_version, "kind": kind}).to_string();
    item.json.replace_range(..1, &format!("{},", &own[..own.len() - 1]));
    Ok(Object { api_version: api_version.into(), kind: kind.into(), ..item })
}

fn review(node: &Node, origin: Origin) -> Result<Object, Flaw> {
    let request = node.to_json();
    let Ok(recorded) = Request::recorded(&request) else {
        let message = "the request of an AdmissionReview needs a kind with group, version and \
                       kind, and an operation: CREATE, UPDATE, DELETE or CONNECT";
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
        origin,
        outline: OnceLock::new(),
    })
}

fn is_document(kind: &GroupVersionKind, apis: &[Api]) -> bool {
    // A kubeadm file holds the configuration of several components.
    let component = kind.group.strip_suffix(".config.k8s.io");
    kind.group == "kubeadm.k8s.io"
        || component.is_some_and(|name| name != "kustomize")
        || apis.iter().any(|api| api.is_document() && api.is(kind))
}

fn text<'n>(node: &'n Node, key: &str) -> &'n str {
    node.get(key).and_then(Node::as_str).unwrap_or_default()
}

/// A name that YAML took for a number still tells the user which object is meant.
fn name(metadata: &Node, key: &str) -> String {
    match metadata.get(key) {
        Some(node @ Node { value: Value::Bool(_) | Value::Int(_) | Value::Float(_), .. }) => {
            node.to_json()
        }
        _ => text(metadata, key).into(),
    }
}
