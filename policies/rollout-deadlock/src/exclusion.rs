//! What keeps two pods of one workload apart.

use std::fmt;

use pitfall_sdk::prelude::*;
use pitfall_sdk::text::is_placeholder;
use pitfall_workloads::Kind;

use crate::placement::{HOST_NAME, PodTerm};
use crate::template::Template;

/// Each costs a pass over the node affinity, and real templates have one or two.
const MAX_TERMS: usize = 8;

pub struct Exclusion<'a> {
    pub cause: Cause,
    /// No two pods run on nodes that have the same value of this label.
    pub topology_key: &'a str,
    /// Whether it also holds between an old pod and a new one.
    pub spans_revisions: bool,
    /// Whether that is so whatever an update changes, apart from the cause itself.
    pub is_lasting: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Cause {
    HostPort(u16),
    /// With `hostNetwork`, each declared port is a host port.
    HostNetwork(u16),
    AntiAffinity,
}

#[derive(Deserialize)]
struct Container {
    ports: Lenient<Vec<Lenient<Port>>>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Port {
    container_port: Lenient<u16>,
    host_port: Lenient<u16>,
}

impl<'a> Exclusion<'a> {
    pub fn all(template: &'a Template) -> Result<Vec<Self>, Unreadable> {
        let mut exclusions = Vec::from_iter(host_port(template)?.map(|cause| Self {
            cause,
            topology_key: HOST_NAME,
            spans_revisions: true,
            is_lasting: true,
        }));
        // Affinity is the scheduler's concern, which a pod with a node name never meets.
        if template.placement.node_name.is_empty() {
            let terms = template.placement.affinity.pod_anti_affinity.required.iter();
            for term in terms.filter(|term| selects_own_pods(template, term)).take(MAX_TERMS) {
                exclusions.push(Self {
                    cause: Cause::AntiAffinity,
                    topology_key: &term.topology_key,
                    spans_revisions: term.match_label_keys.is_empty(),
                    is_lasting: has_only_fixed_labels(template, term)?,
                });
            }
        }
        Ok(exclusions)
    }

    /// `node`, `zone`, or a phrase with the key.
    pub fn place(&self, count: usize) -> String {
        let plural = if count == 1 { "" } else { "s" };
        match self.topology_key {
            HOST_NAME => format!("node{plural}"),
            key if key.ends_with("/zone") => format!("zone{plural}"),
            key => format!("value{plural} of {}", quote(key)),
        }
    }
}

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::HostPort(port) => write!(f, "host port {port}"),
            Self::HostNetwork(port) => write!(f, "port {port} on the host's network"),
            Self::AntiAffinity => f.write_str("required anti-affinity"),
        }
    }
}

fn host_port(template: &Template) -> Result<Option<Cause>, Unreadable> {
    let is_on_host = template.placement.host_network == Lenient::Given(true);
    let containers = template.workload.containers::<Container>(&template.request.object)?;
    let running = containers.iter().filter(|container| container.keeps_running());
    let ports = running.filter_map(|container| container.ports.given()).flatten();
    Ok(ports.filter_map(Lenient::given).find_map(|port| {
        match (port.container_port, port.host_port) {
            (Lenient::Given(port @ 1..), _) if is_on_host => Some(Cause::HostNetwork(port)),
            (_, Lenient::Given(port @ 1..)) => Some(Cause::HostPort(port)),
            _ => None,
        }
    }))
}

fn selects_own_pods(template: &Template, term: &PodTerm) -> bool {
    let workload = &template.workload;
    let namespace = &workload.metadata().namespace;
    let covers_own_namespace = match &term.namespace_selector {
        _ if term.namespaces.contains(namespace) => true,
        Some(selector) => selector.is_empty(),
        None => term.namespaces.is_empty(),
    };
    let Some(selector) = &term.label_selector else { return false };
    // No template shows the values of these, and some differ from pod to pod.
    let is_per_pod = |key: &Text| key.ends_with("/pod-name") || key.ends_with("/pod-index");
    let mut values = selector.match_expressions.iter().flat_map(|demand| &demand.values);
    let is_plain = !selector.keys().any(Kind::any_adds_label)
        && !term.match_label_keys.iter().any(is_per_pod)
        && term.mismatch_label_keys.is_empty()
        && !values.any(|value| is_placeholder(value));
    covers_own_namespace && is_plain && selector.matches(&workload.labels)
}

/// The labels of a workload's selector can never change. Another, such as a version, may tell the
/// new pods from the old.
fn has_only_fixed_labels(template: &Template, term: &PodTerm) -> Result<bool, Unreadable> {
    let own: Lenient<Selector> = template.request.object.read_at(&path!["spec", "selector"])?;
    let fixed = own.given().map(Selector::sample).unwrap_or_default();
    let is_fixed = |key| fixed.has(key) || !template.workload.labels.has(key);
    Ok(term.label_selector.iter().flat_map(Selector::keys).all(is_fixed))
}
