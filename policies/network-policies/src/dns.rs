//! Whether an egress rule lets queries reach the cluster's DNS.

use pitfall_sdk::prelude::*;
use pitfall_sdk::text::is_placeholder;

use crate::policy::{Peer, Rule, words};
use crate::port::{Opening, PodPort, Protocol};

const PORT: u16 = 53;

/// What DNS pods listen on: OpenShift's on 5353, and Gardener's on 8053.
const POD_PORTS: [u16; 3] = [PORT, 5353, 8053];

/// `namespace` is that of the rule's policy.
pub fn may_carry_queries(rule: &Rule, namespace: &str) -> bool {
    let has_peer = |is_fit: &dyn Fn(&Peer) -> bool| {
        rule.peers.is_empty() || rule.peers.iter().any(|peer| peer.is_addresses() || is_fit(peer))
    };
    if rule.ports.is_empty() {
        return has_peer(&|peer| may_be_dns(peer, namespace));
    }
    // Who opens that port knows where the cluster's DNS runs, if the rule looks outside at all.
    opens_udp(rule) && has_peer(&|peer| !peer.is_local() || may_hold_dns(namespace))
}

pub fn opens_udp(rule: &Rule) -> bool {
    rule.ports.iter().any(|opening| {
        let is_named = opening.protocol == Protocol::Udp && opening.name().is_some();
        is_named
            || POD_PORTS.iter().any(|n| opening.may_open(&PodPort::numbered(*n, Protocol::Udp)))
    })
}

/// The entry that opens port 53 for TCP, if none of the rules opens it for UDP.
pub fn tcp_only(rules: &[Rule]) -> Option<Path> {
    let is_tcp =
        |opening: &Opening| opening.protocol == Protocol::Tcp && opening.number() == Some(PORT);
    let path_in = |rule: &Rule| Some(rule.path.at("ports").at(rule.ports.iter().position(is_tcp)?));
    rules.iter().find_map(path_in).filter(|_| !rules.iter().any(opens_udp))
}

fn may_be_dns(peer: &Peer, own_namespace: &str) -> bool {
    let named = peer.named_namespaces();
    let in_namespace = match peer.is_local() {
        true => may_hold_dns(own_namespace),
        false => named.is_empty() || named.into_iter().any(may_hold_dns),
    };
    let dns_labels = Labels::from_iter([("k8s-app", "kube-dns")]);
    let may_select =
        |selector: &Selector| selector.matches(&dns_labels) || words(selector).any(may_mention_dns);
    in_namespace && peer.pod_selector.as_ref().is_none_or(may_select)
}

fn may_hold_dns(namespace: &str) -> bool {
    namespace == "kube-system" || may_mention_dns(namespace)
}

fn may_mention_dns(word: &str) -> bool {
    word.to_ascii_lowercase().contains("dns") || is_placeholder(word)
}
