use pitfall_sdk::prelude::*;

use crate::destination::Destination;
use crate::pods::{Pods, are_judged};
use crate::port::{Opening, PodPort};
use crate::review::Review;
use crate::service::Service;

pub const CODE: Code =
    Code::warn("service-port", "A rule opens a Service's port in place of the pod's.")
        .only_in(Venue::OFFLINE)
        .evidence(Evidence::FromReports);

/// A port of a Service that leads to another number on some pods.
struct Translation<'a> {
    service: Neighbour<Service>,
    index: usize,
    pods: &'a Neighbour<Pods>,
    target: PodPort,
}

pub fn check(review: &Review, report: &mut Report) -> Checked {
    for rule in review.policy.all_rules() {
        let Some(destination) = Destination::of(rule, review)? else { continue };
        for (index, opening) in rule.ports.iter().enumerate() {
            let Some(number) = opening.number() else { continue };
            let Some(found) = translation(opening, &destination, review) else { continue };
            let Translation { service, pods, target, .. } = &found;
            if !destination.is_closed(target, pods)? {
                continue;
            }
            let problem = format!(
                "is {number}, a port of {service}. Policies apply once the Service has sent the \
                 traffic on to port {target} of {pods}, and no rule opens that, so it is dropped."
            );
            report
                .add(CODE, rule.port_path(index), problem, format!("Open port {target}."))
                .related(service, path!["spec", "ports", found.index], "this changes the port");
        }
    }
    Ok(())
}

/// `None` too if any of the pods does get traffic on the opened port.
fn translation<'a>(
    opening: &Opening,
    destination: &'a Destination,
    review: &Review,
) -> Option<Translation<'a>> {
    if destination.may_declare(opening) {
        return None;
    }
    let mut found = None;
    for pods in destination.pods.iter().filter(|pods| are_judged(pods)) {
        for service in review.services_of(pods) {
            for (index, port) in service.ports.iter().enumerate() {
                let Some(target) = port.target(pods) else { continue };
                if opening.may_open(&target) {
                    return None;
                }
                let is_opened = port.port.given().copied() == opening.number()
                    && port.protocol == opening.protocol;
                if is_opened && found.is_none() {
                    found = Some(Translation { service: service.clone(), index, pods, target });
                }
            }
        }
    }
    found
}
