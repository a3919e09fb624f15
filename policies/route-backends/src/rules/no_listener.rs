use pitfall_references::kinds::GATEWAY;
use pitfall_references::{Reach, may_be_same_namespace, may_have_assumed_namespace, named_in};
use pitfall_sdk::prelude::*;
use pitfall_sdk::text::{enumerate, is_placeholder};

use super::Review;
use crate::gateway::{Gateway, Listener, Namespace};
use crate::hostname;
use crate::route::{Parent, Routing};

pub const CODE: Code =
    Code::deny("no-listener", "No listener of a route's Gateway takes the route.")
        .only_in(Venue::OFFLINE)
        .evidence(Evidence::FromSource);

/// The API allows no more.
const MAX_HOSTNAMES: usize = 16;

/// The kinds that a protocol takes, unless the listener lists its own.
const KINDS: &[(&str, &[&str])] = &[
    ("HTTP", &["HTTPRoute", "GRPCRoute"]),
    ("HTTPS", &["HTTPRoute", "GRPCRoute"]),
    ("TLS", &["TLSRoute", "TCPRoute"]),
    ("TCP", &["TCPRoute"]),
    ("UDP", &["UDPRoute"]),
];

/// The test that a listener fails, in the order that they are put.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Refusal {
    Section,
    Kind,
    Hostname,
    Namespace,
}

pub fn check(route: &Neighbour<Routing>, review: Review, report: &mut Report) {
    if route.hostnames.len() > MAX_HOSTNAMES {
        return;
    }
    for parent in route.parents.iter().filter(|parent| parent.gateway.api == GATEWAY) {
        let versions = review.versions::<Gateway>(parent.gateway.wanted_by(route.metadata()));
        let refusals =
            versions.iter().map(|gateway| refusal_of_all(route, parent, gateway, review));
        let Some(refusals) = refusals.collect::<Option<Vec<_>>>() else { continue };
        let (Some(gateway), Some(&(refusal, index))) = (versions.first(), refusals.first()) else {
            continue;
        };
        let listeners = gateway.listeners.as_deref().unwrap_or_default();
        let (reason, remedy) = explain(refusal, route, parent, listeners, &listeners[index]);
        let problem = format!("leads to {gateway}, {reason}, so the route is not served there.");
        let is_only_parent = route.parents.len() == 1 && !route.has_other_parent;
        report
            .add(CODE, parent.path.clone(), problem, remedy)
            .related(gateway, path!["spec", "listeners", index], "does not take the route")
            .certain_if(is_only_parent && is_settled(refusal, route, gateway, &listeners[index]));
    }
}

/// If every listener refuses: why the one that came closest does, and its position.
fn refusal_of_all(
    route: &Neighbour<Routing>,
    parent: &Parent,
    gateway: &Neighbour<Gateway>,
    review: Review,
) -> Option<(Refusal, usize)> {
    let mut closest = None;
    for (index, listener) in gateway.listeners.as_ref()?.iter().enumerate() {
        let refusal = if !is_chosen(listener, parent) {
            Refusal::Section
        } else if !takes_kind(listener, route.api().kind) {
            Refusal::Kind
        } else if !takes_hostname(listener, &route.hostnames) {
            Refusal::Hostname
        } else if !takes_namespace(listener, gateway.metadata(), route.metadata(), review) {
            Refusal::Namespace
        } else {
            return None;
        };
        if closest.is_none_or(|(furthest, _)| refusal > furthest) {
            closest = Some((refusal, index));
        }
    }
    closest
}

fn is_chosen(listener: &Listener, parent: &Parent) -> bool {
    let has_name = |name: &str| {
        listener.name == name || is_placeholder(name) || is_placeholder(&listener.name)
    };
    parent.section.as_deref().is_none_or(has_name)
        && parent.port.zip(listener.port.given()).is_none_or(|(wanted, port)| wanted == *port)
}

fn takes_kind(listener: &Listener, kind: &str) -> bool {
    let listed = &listener.allowed_routes.kinds;
    if !listed.is_empty() {
        return listed.iter().any(|listed| listed.kind == kind || is_placeholder(&listed.kind));
    }
    let known = KINDS.iter().find(|(protocol, _)| listener.protocol == *protocol);
    known.is_none_or(|(_, kinds)| kinds.contains(&kind))
}

fn takes_hostname(listener: &Listener, hostnames: &[String]) -> bool {
    let own = listener.hostname.as_str();
    let meets = |host: &String| is_placeholder(host) || hostname::intersect(own, host);
    own.is_empty() || is_placeholder(own) || hostnames.is_empty() || hostnames.iter().any(meets)
}

fn takes_namespace(
    listener: &Listener,
    gateway: &Metadata,
    route: &Metadata,
    review: Review,
) -> bool {
    let allowed = &listener.allowed_routes.namespaces;
    if may_have_assumed_namespace(route, &review.request.origin) {
        return true;
    }
    match allowed.from.as_str() {
        "" | "Same" => may_be_same_namespace(&gateway.namespace, &route.namespace),
        "Selector" => {
            let seen = named_in::<Namespace>(
                "",
                &route.namespace,
                Reach::Anywhere,
                review.request,
                review.cluster,
            )
            .found();
            let may_match = |namespace: &Neighbour<Namespace>| {
                let labels = namespace.metadata().labels.of_namespace(&route.namespace);
                namespace.is_partial()
                    || allowed.selector.matches(&labels)
                    || labels.iter().any(|(_, value)| is_placeholder(value))
            };
            seen.is_empty()
                || seen.iter().any(may_match)
                || is_placeholder(&allowed.selector.to_string())
        }
        _ => true,
    }
}

/// Whether nothing outside the two objects can change the outcome.
fn is_settled(
    refusal: Refusal,
    route: &Neighbour<Routing>,
    gateway: &Neighbour<Gateway>,
    listener: &Listener,
) -> bool {
    let own = route.metadata();
    match refusal {
        Refusal::Section | Refusal::Hostname => true,
        // An implementation may take more kinds for a protocol.
        Refusal::Kind => !listener.allowed_routes.kinds.is_empty(),
        Refusal::Namespace if own.is_stored() => true,
        // Others label namespaces too, and `default` may stand for a release's namespace.
        Refusal::Namespace => {
            listener.allowed_routes.namespaces.from != "Selector"
                && [own, gateway.metadata()].iter().all(|object| object.namespace != "default")
        }
    }
}

fn explain(
    refusal: Refusal,
    route: &Neighbour<Routing>,
    parent: &Parent,
    listeners: &[Listener],
    closest: &Listener,
) -> (String, String) {
    let (name, kind) = (quote(&closest.name), route.api().kind);
    match refusal {
        Refusal::Section => {
            let described = listeners.iter().map(|listener| match listener.port.given() {
                Some(port) => format!("{} on port {port}", quote(&listener.name)),
                None => quote(&listener.name),
            });
            let named = parent.section.as_deref().map(|name| format!(" named {}", quote(name)));
            let on_port = parent.port.map(|port| format!(" on port {port}"));
            let wanted: String = named.into_iter().chain(on_port).collect();
            (
                format!("which has no listener{wanted}"),
                format!("Choose among its listeners: {}.", enumerate(described)),
            )
        }
        Refusal::Kind => (
            format!("whose listener {name} takes no {kind}"),
            "Attach it to a listener whose protocol and allowedRoutes.kinds fit.".into(),
        ),
        Refusal::Hostname => (
            format!(
                "whose listener {name} is for {}, which meets none of the route's hostnames",
                quote(&closest.hostname)
            ),
            "Correct a hostname, or add a listener. A wildcard does not cover the domain itself."
                .into(),
        ),
        Refusal::Namespace => {
            let namespace = quote(&route.metadata().namespace);
            (
                format!("whose listener {name} takes no routes from namespace {namespace}"),
                "Let its allowedRoutes.namespaces take them: the default is Same, and a ReferenceGrant does not help.".into(),
            )
        }
    }
}
