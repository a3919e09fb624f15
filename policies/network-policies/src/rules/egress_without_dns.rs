use pitfall_sdk::prelude::*;

use crate::dns;
use crate::pods::are_judged;
use crate::policy::{Direction, NetworkPolicy, Peer, Rule, words};
use crate::review::Review;

pub const CODE: Code = Code::warn(
    "egress-without-dns",
    "The policies on a workload allow some egress, and none of them allows DNS.",
)
.only_in(Venue::OFFLINE)
.evidence(Evidence::FromReports);

pub fn check(review: &Review, report: &mut Report) -> Checked {
    // Port 53 for TCP alone has a code of its own.
    let settles = |policy: &NetworkPolicy| {
        let rules = policy.rules(Direction::Egress);
        rules.iter().any(|rule| dns::may_carry_queries(rule, review.namespace()))
            || dns::tcp_only(rules).is_some()
    };
    let own_rules = review.policy.rules(Direction::Egress);
    if !needs_names(review.policy) || settles(review.policy) {
        return Ok(());
    }
    for pods in review.selected()?.iter().filter(|pods| are_judged(pods) && pods.uses_cluster_dns) {
        let Some(policies) = review.policies_on(&pods.labels)? else { continue };
        if policies.0.iter().any(|policy| settles(policy)) || !policies.is_first(needs_names) {
            continue;
        }
        let (path, detail) = match own_rules.iter().find(|rule| dns::opens_udp(rule)) {
            Some(rule) if rule.is_local() => {
                (rule.peer_path(0), " Without a namespaceSelector, a peer is in this namespace.")
            }
            _ => (Direction::Egress.rules_path(), ""),
        };
        let problem = format!(
            "does not reach the cluster's DNS, nor does any other policy on the pods of {pods}, so \
             their name look-ups time out.{detail}"
        );
        let remedy = "Allow port 53, UDP and TCP, to the namespace kube-system. On OpenShift it is \
                      5353, to openshift-dns.";
        report.add(CODE, path, problem, remedy).related(
            pods,
            pods.labels_path(),
            "the policy selects these pods",
        );
        break;
    }
    Ok(())
}

/// Whether it allows something that is reached by name.
fn needs_names(policy: &NetworkPolicy) -> bool {
    policy.rules(Direction::Egress).iter().any(|rule| {
        let is_addresses = !rule.peers.is_empty() && rule.peers.iter().all(Peer::is_addresses);
        !is_addresses && !is_for_api_server(rule)
    })
}

/// Clients take the API server's address from their environment.
fn is_for_api_server(rule: &Rule) -> bool {
    let is_api_server = |peer: &Peer| {
        let mut mentioned =
            peer.namespace_selector.iter().chain(&peer.pod_selector).flat_map(words);
        mentioned.any(|word| word.contains("apiserver"))
    };
    let has_port = |number| rule.ports.iter().any(|opening| opening.number() == Some(number));
    let has_api_ports = has_port(6443)
        && rule.ports.iter().all(|opening| matches!(opening.number(), Some(443 | 6443 | 8443)));
    has_api_ports || (!rule.peers.is_empty() && rule.peers.iter().all(is_api_server))
}
