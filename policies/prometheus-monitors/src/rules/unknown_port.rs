use pitfall_sdk::prelude::*;
use pitfall_sdk::text::enumerate;

use crate::monitor::{Monitor, Namespaces, Port};
use crate::target::Target;

pub const CODE: Code =
    Code::warn("unknown-port", "A monitor names a port that nothing which it selects has.")
        .only_in(Venue::OFFLINE)
        .evidence(Evidence::FromSource);

pub fn check<T: Target>(monitor: &Monitor, selected: &[Neighbour<T>], report: &mut Report) {
    let Some(target) = selected.iter().find(|target| monitor.is_beside(target)) else { return };
    // One that searches the whole cluster may list the ports of many programs.
    let is_of_use = || selected.iter().any(|target| target.suits(monitor));
    if selected.iter().any(Neighbour::is_partial)
        || (monitor.namespaces == Namespaces::Any && is_of_use())
    {
        return;
    }
    for endpoint in &monitor.endpoints {
        let Some(port) = &endpoint.port else { continue };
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
