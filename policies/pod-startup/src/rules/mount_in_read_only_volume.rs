use std::collections::BTreeMap;

use pitfall_sdk::prelude::*;

use crate::findings::Findings;
use crate::mounts::{Nested, mount_field, nested_mounts};
use crate::pod::Pod;

pub const CODE: Code = Code::warn(
    "mount-in-read-only-volume",
    "A mount lies inside an emptyDir that is mounted read-only, and that nothing fills.",
)
.evidence(Evidence::FromReports);

pub fn check(pod: &Pod, findings: &mut Findings) {
    // A container that can write to the volume may make the mount point, as the kubelet does
    // for a subPath.
    let mut stays_empty = BTreeMap::new();
    for mount in pod.mounts() {
        *stays_empty.entry(mount.name.as_str()).or_insert(true) &=
            mount.is_read_only() && mount.is_whole_volume();
    }
    for container in &pod.containers {
        for Nested { outer, inner, index, .. } in nested_mounts(pod, container) {
            let is_empty_dir =
                pod.volume_of(outer).is_some_and(|volume| volume.empty_dir.is_some());
            if !is_empty_dir || stays_empty.get(outer.name.as_str()) != Some(&true) {
                continue;
            }
            findings
                .add(
                    CODE,
                    mount_field(container, index, "mountPath"),
                    format!(
                        "is {}, inside the empty and read-only volume {}, so the runtime cannot \
                         make the mount point and the container does not start.",
                        quote(inner.mount_path.as_str()),
                        quote(outer.name.as_str())
                    ),
                    "Mount the outer volume writable, or make the directory in an init container.",
                )
                .by_omission();
        }
    }
}
