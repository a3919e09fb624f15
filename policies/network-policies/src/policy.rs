//! A NetworkPolicy, with the API server's defaults applied.

use pitfall_sdk::labels::NAMESPACE_NAME;
use pitfall_sdk::prelude::*;
use pitfall_sdk::text::is_placeholder;
use serde::de::IgnoredAny;

use crate::port::{Opening, PodPort};

pub const NETWORK_POLICY: Api =
    Api::namespaced("networking.k8s.io/v1", "NetworkPolicy", "networkpolicies");

/// The keys by which people select a namespace by name. Only the first is sure to be there.
pub const NAME_KEYS: [&str; 3] = [NAMESPACE_NAME, "name", "namespace"];

/// The most rules, peers or ports in one list that are weighed against other objects.
const MAX_ENTRIES: usize = 200;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Direction {
    Ingress,
    Egress,
}

pub struct NetworkPolicy {
    /// Empty, and so for every pod, if it has a placeholder.
    pub pod_selector: Selector,
    /// Whether the selector has a placeholder, so that the policy can only excuse a fault.
    pub is_vague: bool,
    /// As written.
    pub policy_types: Vec<String>,
    ingress: Vec<Rule>,
    egress: Vec<Rule>,
}

pub struct Rule {
    pub path: Path,
    pub direction: Direction,
    /// Without any, it allows everyone.
    pub peers: Vec<Peer>,
    /// Without any, it allows every port.
    pub ports: Vec<Opening>,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Peer {
    pub pod_selector: Option<Selector>,
    pub namespace_selector: Option<Selector>,
    ip_block: Option<IgnoredAny>,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Spec {
    pod_selector: OrEmpty<Selector>,
    policy_types: List<String>,
    ingress: List<OrEmpty<WrittenRule>>,
    egress: List<OrEmpty<WrittenRule>>,
}

#[derive(Default, Deserialize)]
struct WrittenRule {
    from: List<OrEmpty<Peer>>,
    to: List<OrEmpty<Peer>>,
    ports: List<OrEmpty<Opening>>,
}

impl Joinable for NetworkPolicy {
    const LOOKUPS: &[Lookup] = &[Lookup::all(NETWORK_POLICY).offline_only()];

    fn read(_: Api, object: &Object) -> Result<Option<Self>, Unreadable> {
        let spec: Spec = object.read_at(&path!["spec"])?;
        let is_vague = has_placeholder(&spec.pod_selector);
        Ok(Some(Self {
            pod_selector: if is_vague { Selector::default() } else { spec.pod_selector.0 },
            is_vague,
            policy_types: spec.policy_types.0,
            ingress: Rule::read_all(spec.ingress, Direction::Ingress),
            egress: Rule::read_all(spec.egress, Direction::Egress),
        }))
    }

    fn selector(&self) -> Option<&Selector> {
        Some(&self.pod_selector)
    }
}

impl NetworkPolicy {
    /// Whether its pods get only what some policy allows in this direction.
    pub fn isolates(&self, direction: Direction) -> bool {
        if self.policy_types.is_empty() {
            return direction == Direction::Ingress || !self.egress.is_empty();
        }
        self.policy_types.iter().any(|name| name == direction.policy_type() || is_placeholder(name))
    }

    pub fn written_rules(&self, direction: Direction) -> &[Rule] {
        match direction {
            Direction::Ingress => &self.ingress,
            Direction::Egress => &self.egress,
        }
    }

    /// Those that take effect.
    pub fn rules(&self, direction: Direction) -> &[Rule] {
        if self.isolates(direction) { self.written_rules(direction) } else { &[] }
    }

    pub fn all_rules(&self) -> impl Iterator<Item = &Rule> {
        self.rules(Direction::Ingress).iter().chain(self.rules(Direction::Egress))
    }

    /// Whether a program must have written it. Weighing each entry against the others would be slow.
    pub fn is_huge(&self) -> bool {
        let ports: usize = self.all_rules().map(|rule| rule.ports.len().max(1)).sum();
        let selectors = self.all_rules().flat_map(|rule| &rule.peers).filter(|p| !p.is_addresses());
        ports.max(selectors.count()) > MAX_ENTRIES
    }
}

impl Direction {
    pub const BOTH: [Self; 2] = [Self::Ingress, Self::Egress];

    pub fn policy_type(self) -> &'static str {
        match self {
            Self::Ingress => "Ingress",
            Self::Egress => "Egress",
        }
    }

    pub fn rules_path(self) -> Path {
        path!["spec", self.policy_type().to_lowercase()]
    }
}

impl Rule {
    fn read_all(written: List<OrEmpty<WrittenRule>>, direction: Direction) -> Vec<Self> {
        let read = |(index, OrEmpty(rule)): (usize, OrEmpty<WrittenRule>)| {
            let peers = if direction == Direction::Ingress { rule.from } else { rule.to };
            Self {
                path: direction.rules_path().at(index),
                direction,
                peers: peers.0.into_iter().map(|peer| peer.0).collect(),
                ports: rule.ports.0.into_iter().map(|port| port.0).collect(),
            }
        };
        written.0.into_iter().enumerate().map(read).collect()
    }

    pub fn peer_path(&self, index: usize) -> Path {
        self.path.at(if self.direction == Direction::Ingress { "from" } else { "to" }).at(index)
    }

    pub fn port_path(&self, index: usize) -> Path {
        self.path.join(&path!["ports", index, "port"])
    }

    pub fn lists(&self, port: &PodPort) -> bool {
        self.ports.iter().any(|opening| opening.may_open(port))
    }

    pub fn may_open(&self, port: &PodPort) -> bool {
        self.ports.is_empty() || self.lists(port)
    }

    /// Whether all of its peers are pods of the policy's own namespace.
    pub fn is_local(&self) -> bool {
        !self.peers.is_empty() && self.peers.iter().all(Peer::is_local)
    }
}

impl Peer {
    pub fn is_addresses(&self) -> bool {
        self.ip_block.is_some()
    }

    pub fn is_local(&self) -> bool {
        self.namespace_selector.is_none() && !self.is_addresses()
    }

    /// The namespaces that it selects by name. Empty if it selects them otherwise.
    pub fn named_namespaces(&self) -> Vec<&str> {
        let Some(selector) = &self.namespace_selector else { return Vec::new() };
        NAME_KEYS.iter().flat_map(|key| wanted_values(selector, key)).collect()
    }
}

/// The values of which the selector wants one under this key.
pub fn wanted_values<'a>(selector: &'a Selector, key: &str) -> Vec<&'a str> {
    let lists = selector.match_expressions.iter().filter(|e| e.key == key && e.operator == "In");
    let listed = lists.flat_map(|requirement| &requirement.values).map(String::as_str);
    selector.match_labels.get(key).into_iter().chain(listed).collect()
}

/// Each key and value that the selector has.
pub fn words(selector: &Selector) -> impl Iterator<Item = &str> {
    let listed = selector.match_expressions.iter().flat_map(|requirement| &requirement.values);
    let values = selector.match_labels.iter().map(|(_, value)| value);
    selector.keys().chain(values).chain(listed.map(String::as_str))
}

pub fn has_placeholder(selector: &Selector) -> bool {
    words(selector).any(is_placeholder)
}
