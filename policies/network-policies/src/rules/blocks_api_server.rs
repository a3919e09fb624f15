use pitfall_sdk::labels::NAMESPACE_NAME;
use pitfall_sdk::prelude::*;

use crate::callers::{Call, Calls};
use crate::pods::{Pods, are_judged};
use crate::policy::{Direction, Peer, Rule, has_placeholder, words};
use crate::port::{PodPort, Protocol};
use crate::review::Review;
use crate::service::Service;

pub const CODE: Code = Code::warn(
    "blocks-api-server",
    "The pods behind a webhook, APIService or conversion accept nothing from the API server.",
)
.only_in(Venue::OFFLINE)
.evidence(Evidence::FromReports);

/// Where the agents run through which some API servers reach pods.
const SYSTEM: &str = "kube-system";

/// Parts of the labels and names by which people select the API server, or its way in.
const API_SERVER_WORDS: [&str; 5] =
    [SYSTEM, "apiserver", "konnectivity", "host-network", "policy-group"];

pub fn check(review: &Review, report: &mut Report) -> Checked {
    if !review.policy.isolates(Direction::Ingress) {
        return Ok(());
    }
    let calls = Calls::of(review.cluster);
    let calls = calls.in_namespace(review.namespace());
    if calls.is_empty() {
        return Ok(());
    }
    for pods in review.selected()?.iter().filter(|pods| are_judged(pods)) {
        for service in review.services_of(pods) {
            for call in calls.iter().filter(|call| call.service == *service.metadata().name) {
                let Some(port) = called_port(call, &service, pods) else { continue };
                if !is_blocked_first_here(&port, pods, review)? {
                    continue;
                }
                let problem = format!(
                    "isolates the pods of {pods}, and no rule lets the API server reach their port \
                     {port}, so its calls for {} time out.",
                    call.purpose
                );
                let remedy = format!(
                    "Add an ingress rule with port {port} and no from: no selector matches the API \
                     server."
                );
                report
                    .add(CODE, path!["spec", "podSelector"], problem, remedy)
                    .related(pods, pods.labels_path(), "the policy selects these pods")
                    .related(&service, path!["spec", "ports"], "the API server calls this");
            }
        }
    }
    Ok(())
}

fn called_port(call: &Call, service: &Service, pods: &Pods) -> Option<PodPort> {
    let mut ports = service.ports.iter().filter(|port| port.protocol == Protocol::Tcp);
    ports.find(|port| port.port == Lenient::Given(call.port))?.target(pods)
}

/// Whether the port is closed to the API server, and the policy under review is the one to say so.
fn is_blocked_first_here(port: &PodPort, pods: &Pods, review: &Review) -> Result<bool, Unreadable> {
    let Some(policies) = review.policies_on(&pods.labels)? else { return Ok(false) };
    let admits = |rule: &Rule| {
        rule.may_open(port)
            && (rule.peers.is_empty() || rule.peers.iter().any(|peer| may_admit(peer, review)))
    };
    Ok(!policies.rules(Direction::Ingress).any(admits)
        && policies.is_first(|policy| policy.isolates(Direction::Ingress)))
}

fn may_admit(peer: &Peer, review: &Review) -> bool {
    let Some(selector) = &peer.namespace_selector else {
        return peer.is_addresses() || review.namespace() == SYSTEM;
    };
    let system = Labels::from_iter([(NAMESPACE_NAME, SYSTEM)]);
    let by_name = Selector { match_labels: system.clone(), ..Selector::default() };
    let seen = review.namespaces(&by_name);
    let mut labels = seen.iter().filter_map(|namespace| namespace.labels()).chain([&system]);
    labels.any(|labels| selector.matches(labels))
        || has_placeholder(selector)
        || words(selector).any(|word| API_SERVER_WORDS.iter().any(|part| word.contains(part)))
}
