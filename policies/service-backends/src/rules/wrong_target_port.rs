use pitfall_sdk::prelude::*;

use crate::backend::Backend;
use crate::port::PortRef;
use crate::service::Service;

pub const CODE: Code = Code::warn(
    "wrong-target-port",
    "A Service's only port leads to another number than the one that its pods declare and probe.",
)
.only_in(Venue::OFFLINE)
.evidence(Evidence::FromReports);

/// A port or Service so named is one of several listeners, and the others need not be declared.
const SECOND_LISTENERS: [&str; 8] =
    ["admin", "health", "live", "manage", "metric", "probe", "read", "status"];

pub fn check(
    service: &Neighbour<Service>,
    request: &Request,
    cluster: &Cluster,
    report: &mut Report,
) -> Checked {
    let [port] = &service.ports[..] else { return Ok(()) };
    let PortRef::Number(target) = port.target else { return Ok(()) };
    if service.is_headless
        || port.protocol.as_str() != "TCP"
        || names_second_listener(&service.metadata().name)
    {
        return Ok(());
    }
    let backends = cluster.neighbours::<Backend>(request)?;
    let near = service.backends(&backends);
    let Some(backend) = near.iter().find(|backend| !backend.is_transient) else { return Ok(()) };
    let Some(served) = only_port(backend).filter(|served| *served != target) else { return Ok(()) };
    let all = service.excusing(backend, backends);
    if all.iter().any(|other| other.is_partial() || other.may_declare(target)) {
        return Ok(());
    }
    let problem = format!(
        "sends connections to port {target} of the pods, but {backend} declares and probes only \
         port {served}, so they are likely to be refused."
    );
    let remedy = format!(
        "Set the Service's targetPort to {served}, or declare port {target} if the container listens there too."
    );
    report.add(CODE, port.target_path.clone(), problem, remedy).related(
        backend,
        backend.ports_path(),
        "its only port",
    );
    Ok(())
}

/// The port of a lone container that declares one, and dials no other in its probes.
fn only_port(backend: &Backend) -> Option<u16> {
    let [container] = &backend.containers[..] else { return None };
    let [declared] = &container.ports[..] else { return None };
    let probed = container.probed();
    let is_probed = !probed.is_empty() && probed.iter().all(|(_, port)| declared.is(port));
    declared.number().filter(|_| is_probed && !names_second_listener(&declared.name))
}

fn names_second_listener(name: &str) -> bool {
    SECOND_LISTENERS.iter().any(|word| name.contains(word))
}
