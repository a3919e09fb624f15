//! What a parsed document is: an object, a List, a recorded review, or something else.

use std::sync::OnceLock;

use pitfall_sdk::{Api, GroupVersionKind};
use pitfall_yaml::{Node, Value};

use crate::object::{Origin, name, text};
use crate::problem::Flaw;
use crate::{Form, Object, encrypted, misspelt, repeated, review, template};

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

/// Reads anything but a List. An item may leave its type to its List, and then has none yet.
pub(crate) fn object(node: &Node, origin: Origin, apis: &[Api]) -> Result<Object, Flaw> {
    if let Some(request) = review::request(node) {
        return review::object(request, origin);
    }
    if let Some(flaw) = encrypted::hidden_by_sops(node) {
        return Err(flaw);
    }
    let metadata = node.get("metadata").filter(|node| !matches!(node.value, Value::Null));
    let untyped = node.get("apiVersion").or(node.get("kind")).is_none();
    let inherits = origin.item.is_some() && untyped && metadata.is_some();
    let unless_misspelt = |flaw| misspelt::header(node).unwrap_or(flaw);
    let (api_version, kind) =
        if inherits { ("", "") } else { type_of(node).map_err(unless_misspelt)? };
    let form = match metadata {
        _ if is_document(&GroupVersionKind::new(api_version, kind), apis) => Form::Document,
        Some(Node { value: Value::Mapping(_), .. }) => Form::Resource,
        Some(other) => return Err(Flaw::invalid(other.span.start(), "metadata is not a mapping")),
        None => {
            return Err(unless_misspelt(Flaw::not_a_manifest(
                node.span.start(),
                "it has no metadata",
            )));
        }
    };
    if let Some(template) = template::within(node) {
        return Err(template);
    }
    Ok(typed(node, (api_version, kind), form, origin))
}

/// Takes any document for an object, which then may have no type and no name.
pub(crate) fn document(node: &Node, origin: Origin) -> Object {
    let own = |key| node.get(key).and_then(Node::as_str).unwrap_or_default();
    typed(node, (own("apiVersion"), own("kind")), Form::Document, origin)
}

fn typed(node: &Node, (api_version, kind): (&str, &str), form: Form, origin: Origin) -> Object {
    let named = |key| node.get("metadata").map(|metadata| name(metadata, key)).unwrap_or_default();
    Object {
        api_version: api_version.into(),
        kind: kind.into(),
        namespace: named("namespace"),
        name: named("name"),
        json: node.to_json(),
        form,
        has_encrypted_values: encrypted::is_sops(node),
        repeated_keys: repeated::keys(node),
        origin,
        outline: OnceLock::new(),
    }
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

fn is_document(kind: &GroupVersionKind, apis: &[Api]) -> bool {
    // A kubeadm file holds the configuration of several components.
    let component = kind.group.strip_suffix(".config.k8s.io");
    kind.group == "kubeadm.k8s.io"
        || component.is_some_and(|name| name != "kustomize")
        || apis.iter().any(|api| api.is_document() && api.is(kind))
}
