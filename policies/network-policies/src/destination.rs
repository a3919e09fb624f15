//! The pods on which the ports of a rule are.

use pitfall_sdk::prelude::*;

use crate::pods::Pods;
use crate::policy::{Direction, Peer, Rule};
use crate::port::{Opening, PodPort};
use crate::review::Review;

pub struct Destination<'a> {
    pub pods: Vec<Neighbour<Pods>>,
    rule: &'a Rule,
    review: &'a Review<'a>,
}

impl<'a> Destination<'a> {
    /// `None` if the rule may lead to pods that are not seen, or whose ports may change.
    pub fn of(rule: &'a Rule, review: &'a Review<'a>) -> Result<Option<Self>, Unreadable> {
        let pods = match rule.direction {
            _ if rule.ports.is_empty() => None,
            Direction::Ingress => Some(review.selected()?),
            Direction::Egress => {
                let of_peers = rule.peers.iter().map(|peer| pods_of(peer, review));
                of_peers.collect::<Option<Vec<_>>>().map(|of_peers| of_peers.concat())
            }
        };
        let pods = pods.filter(|pods| !pods.is_empty() && !pods.iter().any(Neighbour::is_partial));
        Ok(pods.map(|pods| Self { pods, rule, review }))
    }

    pub fn may_declare(&self, opening: &Opening) -> bool {
        self.pods.iter().flat_map(|pods| &pods.ports).any(|port| opening.may_open(port))
    }

    /// Whether no policy lets the rule's traffic through to this port of these pods.
    pub fn is_closed(&self, port: &PodPort, pods: &Pods) -> Result<bool, Unreadable> {
        let Self { rule, review, .. } = self;
        // Opening every port within the namespace does nothing for traffic from outside it.
        let opens = |other: &Rule| {
            other.lists(port) || (other.ports.is_empty() && (rule.is_local() || !other.is_local()))
        };
        let is_closed_on = |labels: &Labels| {
            let policies = review.policies_on(labels)?;
            Ok(policies.is_some_and(|policies| !policies.rules(rule.direction).any(opens)))
        };
        if review.policy.rules(rule.direction).iter().any(opens) {
            return Ok(false);
        }
        match rule.direction {
            Direction::Ingress => is_closed_on(&pods.labels),
            Direction::Egress => match review.selected()?.first() {
                Some(source) => is_closed_on(&source.labels),
                None => is_closed_on(&review.policy.pod_selector.sample()),
            },
        }
    }
}

fn pods_of(peer: &Peer, review: &Review) -> Option<Vec<Neighbour<Pods>>> {
    let namespaces =
        if peer.is_local() { vec![review.namespace()] } else { peer.named_namespaces() };
    let selector = peer.pod_selector.clone().unwrap_or_default();
    let pods = namespaces.into_iter().flat_map(|namespace| review.pods_in(namespace, &selector));
    Some(Vec::from_iter(pods)).filter(|pods| !pods.is_empty())
}
