use std::collections::BTreeSet;

use pitfall_sdk::prelude::*;

use crate::findings::Findings;
use crate::pod::Pod;
use crate::syntax::hosts::DialledServices;
use crate::view::{Container, Word};

pub const CODE: Code = Code::warn(
    "host-network-dns",
    "A pod on the host's network uses the node's resolver, and is given a Service's name to dial.",
)
.evidence(Evidence::FromReports);

pub fn check(pod: &Pod, findings: &mut Findings) {
    let spec = &pod.spec;
    let has_default_policy =
        !spec.dns_policy.is_set() || spec.dns_policy.as_str() == "ClusterFirst";
    if spec.host_network != Lenient::Given(true)
        || !has_default_policy
        || !spec.dns_config.nameservers.is_empty()
    {
        return;
    }
    let aliases = spec.host_aliases.iter().flat_map(|alias| &alias.hostnames);
    let aliases: BTreeSet<_> = aliases.map(Word::as_str).collect();
    // The API server's name mostly stands for an issuer or an audience.
    let needs_cluster_dns =
        |host: &&str| !aliases.contains(host) && !host.starts_with("kubernetes.default.svc");

    for container in &pod.containers {
        let Some(host) = dialled_by(container).into_iter().find(needs_cluster_dns) else {
            continue;
        };
        findings
            .add(
                CODE,
                pod.path.at("hostNetwork"),
                format!(
                    "gives the pod the node's resolver, so container {} probably cannot resolve {}.",
                    quote(&container.name),
                    quote(host)
                ),
                "Set dnsPolicy: ClusterFirstWithHostNet.",
            )
            .by_omission();
        return;
    }
}

fn dialled_by(container: &Container) -> Vec<&str> {
    let mut services = DialledServices::default();
    for variable in &container.env {
        services.read_variable(variable.name.as_str(), variable.value.as_str());
    }
    services.read_command_line(container.arguments().map(|argument| argument.text));
    services.hosts
}
