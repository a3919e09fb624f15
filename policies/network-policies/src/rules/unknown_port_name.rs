use pitfall_sdk::prelude::*;

use crate::destination::Destination;
use crate::pods::{Pods, are_judged};
use crate::port::{Opening, PodPort};
use crate::review::Review;

pub const CODE: Code = Code::warn(
    "unknown-port-name",
    "A rule opens a port by a name that the pods lack, and the port that was meant stays closed.",
)
.only_in(Venue::OFFLINE)
.evidence(Evidence::FromSource);

/// How the names of ports begin that Istio, Linkerd and Dapr add with their sidecars.
const INJECTED: [&str; 3] = ["http-envoy-prom", "linkerd-", "dapr-"];

pub fn check(review: &Review, report: &mut Report) -> Checked {
    for rule in review.policy.all_rules() {
        let Some(destination) = Destination::of(rule, review)? else { continue };
        for (index, opening) in rule.ports.iter().enumerate() {
            let Some(name) = opening.name() else { continue };
            let is_injected = INJECTED.iter().any(|start| name.starts_with(start));
            if is_injected || destination.may_declare(opening) {
                continue;
            }
            for pods in destination.pods.iter().filter(|pods| are_judged(pods)) {
                let Some(meant) = meant_port(name, opening, pods, review) else { continue };
                if !destination.is_closed(&meant, pods)? {
                    continue;
                }
                let problem = format!(
                    "is {}, which is the name of no such port of {pods}, so it opens nothing and \
                     port {meant} stays closed.",
                    quote(name)
                );
                let remedy = format!(
                    "Open port {meant}, by its protocol and its number or the name that its \
                     container gives it. A Service's names do not count."
                );
                let finding = report.add(CODE, rule.port_path(index), problem, remedy);
                finding.related(pods, pods.ports_path.clone(), "its ports");
                break;
            }
        }
    }
    Ok(())
}

/// Charts open ports that exist only when a feature is on, so an unknown name alone is no fault.
fn meant_port(
    name: &str,
    opening: &Opening,
    pods: &Neighbour<Pods>,
    review: &Review,
) -> Option<PodPort> {
    let by_service = review
        .services_of(pods)
        .iter()
        .find_map(|service| service.ports.iter().find(|port| port.name == name)?.target(pods));
    let by_near_name = || {
        let near = nearest(name, pods.ports.iter().map(|port| port.name.as_str()))?;
        pods.ports.iter().find(|port| port.name == near).cloned()
    };
    let only_port = || match &pods.ports[..] {
        [only] if only.protocol == opening.protocol => Some(only.clone()),
        _ => None,
    };
    by_service.or_else(by_near_name).or_else(only_port)
}
