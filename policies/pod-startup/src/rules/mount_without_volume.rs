use std::collections::BTreeSet;

use pitfall_sdk::prelude::*;
use pitfall_sdk::text::enumerate;
use pitfall_workloads::Kind;

use crate::findings::Findings;
use crate::pod::Pod;
use crate::view::Word;

pub const CODE: Code = Code::deny(
    "mount-without-volume",
    "A mount or a device names neither a volume nor a claim template.",
)
.evidence(Evidence::Reproduced);

pub fn check(pod: &Pod, findings: &mut Findings) {
    let volumes = pod.spec.volumes.iter().map(|volume| &volume.name);
    let declared: Vec<&Word> = volumes.chain(pod.surroundings.claim_templates()).collect();
    // A name that is still to be filled in may turn out to be the one.
    if declared.iter().any(|name| pod.literal(name).is_none()) {
        return;
    }
    let declared: BTreeSet<_> = declared.into_iter().map(Word::as_str).collect();
    let remedy = match enumerate(declared.iter().map(|name| quote(name))) {
        names if names.is_empty() => "Add the volume.".into(),
        names => format!("Add the volume, or correct the name: the pod has {names}."),
    };

    for container in &pod.containers {
        let mounts = container.volume_mounts.iter().map(|mount| ("volumeMounts", &mount.name));
        let devices = container.volume_devices.iter().map(|device| ("volumeDevices", &device.name));
        for (index, (list, name)) in mounts.enumerate().chain(devices.enumerate()) {
            let Some(name) = pod.literal(name).filter(|name| !declared.contains(name)) else {
                continue;
            };
            findings
                .add(
                    CODE,
                    container.path.join(&path![list, index, "name"]),
                    format!("is {}, which names no volume, so no pod can be created.", quote(name)),
                    &remedy,
                )
                // A mutator can add the volume to a bare Pod before it is validated.
                .certain_if(pod.kind != Kind::Pod)
                .by_omission();
        }
    }
}
