use std::collections::BTreeSet;

use pitfall_sdk::prelude::*;
use pitfall_sdk::text::{enumerate, is_placeholder};

use crate::findings::Findings;
use crate::pod::Pod;
use crate::view::Word;

pub const CODE: Code = Code::warn(
    "unknown-container",
    "The downward API is asked for the resources of a container that the pod lacks.",
)
.evidence(Evidence::FromSource);

/// Sidecars that well-known injectors add. Any other could be injected too, so this only warns.
const INJECTED: [&str; 4] = ["istio-proxy", "linkerd-proxy", "vault-agent", "daprd"];

pub fn check(pod: &Pod, findings: &mut Findings) {
    let names: BTreeSet<_> = pod.containers.iter().map(|container| &*container.name).collect();
    if names.iter().any(|name| name.is_empty() || is_placeholder(name)) {
        return;
    }
    let known = enumerate(names.iter().map(|name| quote(name)));
    let mut judge = |name: &Word, owner: &dyn Fn() -> Path| {
        let Some(name) = pod.literal(name) else { return };
        if !names.contains(name) && !INJECTED.contains(&name) {
            findings
                .add(
                    CODE,
                    owner().join(&path!["resourceFieldRef", "containerName"]),
                    format!(
                        "is {}, which names no container, so the pod cannot start unless one is \
                         injected.",
                        quote(name)
                    ),
                    format!("Correct the name: the pod has {known}."),
                )
                .by_omission();
        }
    };

    let volumes = pod.spec.volumes.iter().enumerate();
    for (index, volume) in volumes.filter(|(_, volume)| pod.is_mounted(volume)) {
        for (path, source) in volume.sources() {
            for (position, item) in source.items.iter().enumerate() {
                judge(&item.resource_field_ref.container_name, &|| {
                    pod.volume_path(index).join(&path).join(&path!["items", position])
                });
            }
        }
    }
    for container in &pod.containers {
        for (index, variable) in container.env.iter().enumerate() {
            let Some(source) = &variable.value_from else { continue };
            judge(&source.resource_field_ref.container_name, &|| {
                container.path.join(&path!["env", index, "valueFrom"])
            });
        }
    }
}
