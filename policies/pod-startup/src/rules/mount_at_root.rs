use pitfall_sdk::prelude::*;

use crate::findings::Findings;
use crate::mounts::{components, mount_field};
use crate::pod::Pod;
use crate::view::Volume;

pub const CODE: Code =
    Code::deny("mount-at-root", "A volume is mounted at `/`.").evidence(Evidence::FromSource);

pub fn check(pod: &Pod, findings: &mut Findings) {
    if pod.is_for_windows() {
        return;
    }
    for container in &pod.containers {
        for (index, mount) in container.volume_mounts.iter().enumerate() {
            let mount_path = mount.mount_path.as_str();
            if mount_path.is_empty() || components(mount_path).next().is_some() {
                continue;
            }
            findings
                .add(
                    CODE,
                    mount_field(container, index, "mountPath"),
                    format!(
                        "puts volume {} over the whole image, which runc and Docker refuse, so \
                         the container cannot start.",
                        quote(mount.name.as_str())
                    ),
                    "Mount it in a directory. For one file, use subPath and the file's full path.",
                )
                // Older runtimes allow it, and any other volume could hold a root file system.
                .certain_if(pod.volume_of(mount).is_some_and(Volume::is_config));
        }
    }
}
