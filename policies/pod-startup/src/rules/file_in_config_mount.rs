use std::collections::BTreeMap;

use pitfall_sdk::prelude::*;

use crate::findings::Findings;
use crate::mounts::{Nested, components, mount_field, nested_mounts};
use crate::pod::Pod;
use crate::view::Files;

pub const CODE: Code = Code::deny(
    "file-in-config-mount",
    "A single file is mounted inside a configMap, secret, downwardAPI or projected mount.",
)
.evidence(Evidence::FromSource);

/// The files of each config volume, by its name.
type ConfigVolumes<'a> = BTreeMap<&'a str, Files<'a>>;

pub fn check(pod: &Pod, findings: &mut Findings) {
    if pod.is_for_windows() {
        return;
    }
    let config: ConfigVolumes = (pod.spec.volumes.iter())
        .filter(|volume| volume.is_config() && pod.is_mounted(volume))
        .map(|volume| (volume.name.as_str(), volume.files()))
        .collect();
    for container in &pod.containers {
        for nested in nested_mounts(pod, container) {
            let Nested { outer, inner, entry, index } = nested;
            let Some(around) = config.get(outer.name.as_str()) else { continue };
            let content = content_of(pod, &nested, &config);
            if !outer.is_whole_volume() || content == Content::Other {
                continue;
            }
            // What happens where the outer volume has a file of that name is unconfirmed.
            let is_free = around.is_complete && !around.listed.contains(entry);
            findings
                .add(
                    CODE,
                    mount_field(container, index, "mountPath"),
                    format!(
                        "puts a file at {}, inside volume {}. The kubelet makes a directory \
                         there, so the container cannot start.",
                        quote(inner.mount_path.as_str()),
                        quote(outer.name.as_str())
                    ),
                    "Join both in one projected volume, or mount the file elsewhere.",
                )
                .certain_if(content == Content::File && is_free)
                // A patch need not repeat the outer mount's subPath.
                .by_omission();
        }
    }
}

#[derive(PartialEq)]
enum Content {
    File,
    /// A file, if the ConfigMap or Secret has that key.
    Key,
    Other,
}

fn content_of(pod: &Pod, Nested { inner, .. }: &Nested, config: &ConfigVolumes) -> Content {
    if pod.volume_of(inner).is_some_and(|volume| volume.host_path.is_file()) {
        return Content::File;
    }
    let (Some(files), Some(sub_path)) =
        (config.get(inner.name.as_str()), pod.literal(&inner.sub_path))
    else {
        return Content::Other;
    };
    let can_be_key = components(sub_path).count() == 1 && !sub_path.starts_with("..");
    match files.listed.contains(sub_path) {
        true if !files.is_optional => Content::File,
        true => Content::Key,
        false if can_be_key && !files.is_complete => Content::Key,
        false => Content::Other,
    }
}
