use pitfall_sdk::prelude::*;
use pitfall_sdk::text::enumerate;

use crate::findings::Findings;
use crate::handler::handlers;
use crate::pod::Pod;
use crate::view::Container;

pub const CODE: Code = Code::deny(
    "unknown-port-name",
    "A probe or a hook names a port that its own container does not declare.",
)
.evidence(Evidence::FromSource);

pub fn check(pod: &Pod, findings: &mut Findings) {
    for container in pod.containers.iter().filter(|container| has_final_ports(pod, container)) {
        for handler in handlers(container) {
            let (field, connection) = match (&handler.action.http_get, &handler.action.tcp_socket) {
                (Some(connection), _) => ("httpGet", connection),
                (_, Some(connection)) if !handler.is_hook() => ("tcpSocket", connection),
                _ => continue,
            };
            let name = connection.port_name.as_str();
            if !is_port_name(name) || port_names(container).any(|declared| declared == name) {
                continue;
            }
            findings
                .add(
                    CODE,
                    handler.path().join(&path![field, "port"]),
                    format!(
                        "is {}, which names no port of container {}, so {}.",
                        quote(name),
                        quote(&container.name),
                        handler.consequence()
                    ),
                    match enumerate(port_names(container).map(quote)) {
                        names if names.is_empty() => "Declare the port, or give its number.".into(),
                        names => format!("Give its number, or a name that it declares: {names}."),
                    },
                )
                .certain_if(handler.is_essential(pod))
                .by_omission();
        }
    }
}

/// An injector completes a container whose image is `auto`, as Istio's does.
fn has_final_ports(pod: &Pod, container: &Container) -> bool {
    container.image.as_str() != "auto"
        && container.name != "istio-proxy"
        && !container.ports.iter().any(|port| pod.is_unknown(&port.name))
}

fn port_names(container: &Container) -> impl Iterator<Item = &str> {
    container.ports.iter().map(|port| port.name.as_str()).filter(|name| !name.is_empty())
}

/// Anything else is a number or a placeholder, or the API server refuses it.
fn is_port_name(text: &str) -> bool {
    text.contains(|c: char| c.is_ascii_lowercase())
        && text.chars().all(|c| c.is_ascii_lowercase() || c.is_ascii_digit() || c == '-')
}
