use pitfall_sdk::prelude::*;

use crate::findings::Findings;
use crate::mounts::{components, mount_field};
use crate::pod::Pod;
use crate::view::{Mount, Volume};

pub const CODE: Code = Code::warn(
    "mount-over-token",
    "A Secret or other config volume is mounted at `/run/secrets`, where the ServiceAccount's \
     token has to go.",
)
.evidence(Evidence::FromReports);

pub fn check(pod: &Pod, findings: &mut Findings) {
    if pod.spec.automount_service_account_token.or(true) != Some(true) || pod.is_for_windows() {
        return;
    }
    for container in &pod.containers {
        // The kubelet prepares the mount point of such a mount, and so the token's way there.
        let has_room = |mount: &Mount| {
            let place = components(mount.mount_path.as_str());
            place.take(3).eq(["run", "secrets", "kubernetes.io"])
        };
        if container.volume_mounts.iter().any(has_room) {
            continue;
        }
        for (index, mount) in container.volume_mounts.iter().enumerate() {
            if components(mount.mount_path.as_str()).eq(["run", "secrets"])
                && mount.is_whole_volume()
                && pod.volume_of(mount).is_some_and(Volume::is_config)
            {
                findings
                    .add(
                        CODE,
                        mount_field(container, index, "mountPath"),
                        "makes /run/secrets read-only. In most images /var/run is a link to /run, \
                         so the ServiceAccount's token cannot be mounted and the container does \
                         not start.",
                        "Mount it at /run/secrets/NAME, or set automountServiceAccountToken: false.",
                    )
                    .by_omission();
            }
        }
    }
}
