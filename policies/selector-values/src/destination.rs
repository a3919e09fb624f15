//! Whether a file is meant for an API server. Other tools borrow the shape of its objects.

use pitfall_sdk::GroupVersionKind;

use crate::apis;
use crate::place::Manifest;
use crate::tree::Node;

/// Groups that could be a CRD's, and whose files only a tool reads.
const TOOLS: &[&str] =
    &["backstage.io", "kpt.dev", "openslo.com", "scaffolder.backstage.io", "score.dev"];

#[derive(Clone, Copy, PartialEq)]
pub enum Destination {
    ApiServer,
    Unknown,
    Tool,
}

impl Destination {
    pub fn of_file(kind: &GroupVersionKind, object: &Node) -> Self {
        let manifest = Manifest { group: &kind.group, kind: &kind.kind };
        match manifest.group {
            "" if kind.version != "v1" => Self::Tool,
            "extensions" => Self::ApiServer,
            _ if apis::is_listed(manifest) => Self::ApiServer,
            // A CRD's group must have a dot.
            group if !group.contains('.') || TOOLS.contains(&group) => Self::Tool,
            _ if is_conventional(&kind.version) && has_cluster_metadata(object) => Self::ApiServer,
            _ => Self::Unknown,
        }
    }
}

/// Whether it has the form of `v1`, `v2alpha1` or `v1beta3`.
fn is_conventional(version: &str) -> bool {
    let is_number = |text: &str| !text.is_empty() && text.bytes().all(|b| b.is_ascii_digit());
    let Some(numbers) = version.strip_prefix('v') else { return false };
    match numbers.split_once("alpha").or_else(|| numbers.split_once("beta")) {
        Some((major, minor)) => is_number(major) && is_number(minor),
        None => is_number(numbers),
    }
}

/// Whether it names a namespace, or has a label or an annotation of Kubernetes or Helm.
fn has_cluster_metadata(object: &Node) -> bool {
    let Some(metadata) = object.get("metadata") else { return false };
    let maps = ["labels", "annotations"].into_iter().filter_map(|name| metadata.get(name));
    let mut prefixes = maps.flat_map(Node::entries).filter_map(|(key, _)| key.split_once('/'));
    metadata.has("namespace")
        || prefixes.any(|(prefix, _)| matches!(prefix, "app.kubernetes.io" | "helm.sh"))
}
