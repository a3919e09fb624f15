//! Finds the labels and selectors in an object, at any depth.

use crate::place::Place;
use crate::rules::{Rules, Selection};
use crate::tree::Node;
use crate::{apis, dialect};

/// Whether a rule below can apply to a field of this name. The tree keeps only such fields and the
/// way to them, so a new rule may need its name here.
pub fn may_judge(key: &str) -> bool {
    matches!(
        key,
        "labels"
            | "annotations"
            | "podLabels"
            | "podAnnotations"
            | "matchLabels"
            | "matchExpressions"
    ) || key.ends_with("elector")
}

pub fn visit(node: &Node, place: &Place, rules: &mut Rules) {
    if let Node::List(items) = node {
        for (index, item) in items.iter().enumerate().filter(|(_, item)| item.has_children()) {
            visit(item, &place.index(index), rules);
        }
    } else if !node.entries().is_empty() && !rules.is_done() {
        // An input has an `apiVersion` and a `kind` too.
        let is_input = || place.name() == "input" && dialect::is_function_input(place);
        let embedded = place.entering(node).filter(|_| !is_input());
        visit_map(node, embedded.as_ref().unwrap_or(place), rules);
    }
}

fn visit_map(map: &Node, parent: &Place, rules: &mut Rules) {
    let is_free_form = dialect::is_function_input(parent);
    let is_metadata = parent.name() == "metadata";
    for (key, value) in map.entries() {
        if value.is_scalar() || dialect::is_opaque_in(map, key, parent.owner) {
            continue;
        }
        let place = &parent.key(key).for_pods_if(is_for_pods(map, key));
        let is_plain_selector = is_plain_selector(map, key, parent);
        if matches!(value, Node::List(_))
            && !is_free_form
            && holds_one_selector(key, is_plain_selector, place)
        {
            rules.selector_as_list(place);
        }
        match &**key {
            _ if is_free_form => {}
            "matchLabels" => rules.match_labels(value, place),
            "matchExpressions" => rules.requirements(value, place, selection(map, parent)),
            _ if is_plain_selector => rules.plain_selector(value, place),
            "labels" if is_metadata => rules.labels(value, place),
            "annotations" if is_metadata => rules.annotations(value, place),
            "podLabels" if is_schemaless(parent) => rules.labels(value, place),
            "podAnnotations" if is_schemaless(parent) => rules.annotations(value, place),
            _ => {}
        }
        visit(value, place, rules);
    }
}

/// The APIs known to store `podLabels` and `podAnnotations` without a schema.
fn is_schemaless(place: &Place) -> bool {
    matches!(place.owner.group, "mysql.oracle.com" | "twingate.com")
}

/// Whether `key` is a selector that is just a map of labels. Elsewhere, fields of these names are
/// strings, lists and structures.
fn is_plain_selector(map: &Node, key: &str, parent: &Place) -> bool {
    match key {
        "nodeSelector" => is_pod_spec(map, parent),
        "selector" => {
            let owner = (parent.owner.group, parent.owner.kind);
            matches!(owner, ("", "Service" | "ReplicationController")) && parent.keys().eq(["spec"])
        }
        _ => false,
    }
}

/// Operators take parts of pod specs, which need not name a container.
fn is_pod_spec(map: &Node, place: &Place) -> bool {
    let mut keys = place.keys();
    has_containers(map)
        || match (keys.next(), keys.next()) {
            (Some("podSpec" | "podTemplate"), _) => true,
            (Some("spec"), Some(outer)) => {
                matches!(outer, "template" | "podTemplate" | "podTemplateSpec")
            }
            (Some("spec"), None) => (place.owner.group, place.owner.kind) == ("", "Pod"),
            _ => false,
        }
}

fn has_containers(map: &Node) -> bool {
    matches!(map.get("containers"), Some(Node::List(_)))
}

/// Whether `key` is a part of a pod or its template, which custom resources pass on unchanged.
fn is_for_pods(map: &Node, key: &str) -> bool {
    match key {
        "nodeAffinity" | "podAffinity" | "podAntiAffinity" | "topologySpreadConstraints" => true,
        "nodeSelector" => has_containers(map),
        "metadata" => map.get("spec").is_some_and(has_containers),
        _ => false,
    }
}

fn holds_one_selector(key: &str, is_plain_selector: bool, place: &Place) -> bool {
    let is_known = place.is_for_pods || apis::has_kubernetes_selectors(place.owner);
    (is_plain_selector && is_known)
        || (place.is_for_pods && matches!(key, "labelSelector" | "namespaceSelector"))
        || apis::has_one_selector_at(place.owner, key)
}

/// What the `matchExpressions` in `map` belong to.
fn selection(map: &Node, place: &Place) -> Selection {
    let name = place.name();
    // Many APIs take the terms of a node selector under a name of their own.
    let is_about_nodes = name.starts_with("node") || name.contains("Node");
    let selects_by_label = map.has("matchLabels") || place.owner.kind == "MachineConfigPool";
    let is_term = map.has("matchFields")
        || matches!(name, "preference" | "fieldSelector")
        || (is_about_nodes && !selects_by_label)
        || place.keys().any(|key| key == "nodeAffinity");
    if name == "hostSelector" {
        Selection::Hosts
    } else if is_term {
        Selection::Nodes
    } else if selects_by_label || name.trim_end_matches('s').ends_with("elector") {
        Selection::Labels
    } else {
        Selection::Unknown
    }
}
