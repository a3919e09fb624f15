use pitfall_sdk::prelude::*;
use pitfall_sdk::text::enumerate;

use crate::monitor::{Endpoint, Monitor, Namespaces, Port};
use crate::target::{Pods, Service, Target};

pub const CODE: Code =
    Code::warn("unknown-port", "A monitor names a port that nothing which it selects has.")
        .only_in(Venue::OFFLINE)
        .evidence(Evidence::FromSource);

pub fn check<T: Target>(monitor: &Monitor, selected: &[Neighbour<T>], report: &mut Report) {
    check_ports(monitor, selected, |endpoint| endpoint.port.as_ref(), report);
}

/// Holds a ServiceMonitor's `targetPort` to the pods, if those of each Service are seen.
pub fn check_behind_services(monitor: &Monitor, report: &mut Report) {
    let has_target_port = monitor.endpoints.iter().any(|each| each.container_port.is_some());
    if !has_target_port || monitor.selector.sample().is_empty() {
        return;
    }
    let pods_of = |service: &Neighbour<Service>| {
        let selector = service.pod_selector().filter(|_| monitor.is_beside(service))?;
        let namespace = &service.metadata().namespace;
        let pods = monitor.find_in::<Pods>(namespace, |all| all.selected_by(&selector)).found();
        (!pods.is_empty()).then_some(pods)
    };
    let services = monitor.find_watched::<Service>(|all| all.selected_by(&monitor.selector));
    let pods: Option<Vec<_>> = services.iter().flatten().map(pods_of).collect();
    if let Some(pods) = pods {
        check_ports(monitor, &pods.concat(), |endpoint| endpoint.container_port.as_ref(), report);
    }
}

fn check_ports<T: Target>(
    monitor: &Monitor,
    selected: &[Neighbour<T>],
    port_of: fn(&Endpoint) -> Option<&Port>,
    report: &mut Report,
) {
    let Some(target) = selected.iter().find(|target| monitor.is_beside(target)) else { return };
    // One that searches the whole cluster may list the ports of many programs.
    let is_of_use = || selected.iter().any(|target| target.suits(monitor));
    if selected.iter().any(Neighbour::is_partial)
        || (monitor.namespaces == Namespaces::Any && is_of_use())
    {
        return;
    }
    for endpoint in &monitor.endpoints {
        let Some(port) = port_of(endpoint) else { continue };
        if selected.iter().any(|target| target.declares(port) || target.may_gain(port)) {
            continue;
        }
        let problem = format!(
            "is {port}, which names no port of {target}, so this endpoint scrapes nothing, and no \
             error says so."
        );
        let finding = report.add(CODE, endpoint.path.clone(), problem, remedy(&**target, port));
        finding.related(target, target.ports_path(), "the ports that it has");
    }
}

fn remedy(target: &impl Target, port: &Port) -> String {
    let Port::Name(written) = port else {
        return "Declare it in the container's ports: Prometheus finds no others.".into();
    };
    let meant = target.ports().iter().find(|declared| declared.is_known_as(written));
    let names = target.ports().iter().filter_map(|declared| declared.name.given());
    match (meant.map(|meant| meant.name.given()), enumerate(names.map(|name| quote(name)))) {
        (Some(Some(name)), _) => {
            format!(
                "Write {}: only a port's name counts, not its number or targetPort.",
                quote(name)
            )
        }
        (_, names) if names.is_empty() => format!("Give its metrics port the name {port}."),
        (_, names) => format!("Give its metrics port that name, or use one that it has: {names}."),
    }
}
