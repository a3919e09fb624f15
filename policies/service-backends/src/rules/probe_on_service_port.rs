use pitfall_sdk::prelude::*;

use crate::backend::Backend;
use crate::port::PortRef;
use crate::service::Service;

pub const CODE: Code = Code::warn(
    "probe-on-service-port",
    "A probe dials the Service's port in place of the container's.",
)
.only_in(Venue::OFFLINE)
.evidence(Evidence::FromReports);

pub fn check(
    backend: &Neighbour<Backend>,
    request: &Request,
    cluster: &Cluster,
    report: &mut Report,
) -> Checked {
    for container in &backend.containers {
        for (path, probed) in container.probed() {
            let PortRef::Number(probed) = *probed else { continue };
            if backend.may_declare(probed) {
                continue;
            }
            let services = cluster.neighbours::<Service>(request)?.optional();
            let services = services.selecting(&backend.labels).found();
            let is_target = |service: &Neighbour<Service>| {
                service.is_partial()
                    || service.numbered_targets().any(|(_, target)| target == probed)
            };
            if services.iter().any(is_target) {
                continue;
            }
            let confused = services.iter().find_map(|service| {
                let port = service.ports.iter().find(|port| port.number == probed)?;
                let declared = container.ports.iter().find(|declared| declared.is(&port.target))?;
                Some((service, port, declared.number()?))
            });
            let Some((service, port, served)) = confused else { continue };
            let problem = format!(
                "is {probed}, the port of {service}. A probe dials the pod itself, where the \
                 container declares {served}, so it is likely to fail."
            );
            report
                .add(CODE, container.path.join(&path), problem, format!("Probe port {served}."))
                .related(
                    service,
                    port.target_path.clone(),
                    format!("it maps {probed} to {served}"),
                );
        }
    }
    Ok(())
}
