use pitfall_sdk::prelude::*;
use pitfall_sdk::text::{enumerate, is_placeholder};
use pitfall_workloads::PodMutators;

use super::Measured;

pub const CODE: Code =
    Code::deny("unknown-container", "A metric names a container that the pods do not run.")
        .only_in(Venue::OFFLINE)
        .evidence(Evidence::Reproduced);

/// The sidecars that service meshes inject, which no template shows.
const INJECTED: [&str; 4] = ["istio-proxy", "linkerd-proxy", "kuma-sidecar", "consul-dataplane"];

pub fn check(
    measured: &Measured,
    request: &Request,
    cluster: &Cluster,
    report: &mut Report,
) -> Checked {
    let Measured { autoscaler, template, .. } = *measured;
    let running = template.resources.containers.iter().filter(|each| each.keeps_running());
    let names = Vec::from_iter(running.map(|container| container.name.as_str()));
    if autoscaler.is_seen_working
        || names.iter().any(|name| name.is_empty() || is_placeholder(name))
    {
        return Ok(());
    }
    for metric in &autoscaler.metrics {
        let Some(name) = metric.container.as_deref() else { continue };
        if names.contains(&name) || is_placeholder(name) {
            continue;
        }
        let mutators = PodMutators::of(&template.labels, request, cluster)?;
        if mutators != PodMutators::RuledOut && INJECTED.contains(&name) {
            continue;
        }
        report
            .add(
                CODE,
                metric.path.clone(),
                format!(
                    "measures container {}, which the pods of {template} do not keep running, so \
                     this metric always fails and never scales anything.",
                    quote(name)
                ),
                format!(
                    "Name a container that they do: they have {}.",
                    enumerate(names.iter().map(|name| quote(name)))
                ),
            )
            .identified_by(name)
            .related(template, template.pod_path().at("containers"), "its containers")
            .certain_if(mutators == PodMutators::RuledOut);
    }
    Ok(())
}
