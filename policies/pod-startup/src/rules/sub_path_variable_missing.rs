use std::collections::BTreeMap;

use pitfall_sdk::prelude::*;

use crate::findings::Findings;
use crate::mounts::mount_field;
use crate::pod::Pod;
use crate::syntax::variables::{is_service_link, references};

pub const CODE: Code = Code::warn(
    "sub-path-variable-missing",
    "A `subPathExpr` refers to a variable that is undefined or empty.",
)
.evidence(Evidence::FromSource);

pub fn check(pod: &Pod, findings: &mut Findings) {
    for container in &pod.containers {
        if !container.volume_mounts.iter().any(|mount| mount.sub_path_expr.is_set()) {
            continue;
        }
        let has_value: BTreeMap<_, _> = (container.env.iter())
            .map(|variable| {
                (variable.name.as_str(), variable.value.is_set() || variable.value_from.is_some())
            })
            .collect();
        let may_define_more = !container.env_from.is_empty()
            || container.env.iter().any(|variable| pod.is_unknown(&variable.name));
        let is_missing = |name: &&str| match has_value.get(name) {
            Some(has_value) => !has_value,
            None => !may_define_more && !is_service_link(name) && !is_from_job(pod, name),
        };

        for (index, mount) in container.volume_mounts.iter().enumerate() {
            let Some(name) = references(mount.sub_path_expr.as_str()).find(is_missing) else {
                continue;
            };
            findings
                .add(
                    CODE,
                    mount_field(container, index, "subPathExpr"),
                    format!(
                        "refers to {}, which has no value in container {}, so the kubelet never \
                         creates it.",
                        quote(name),
                        quote(&container.name)
                    ),
                    "Give the variable a value in that container's env.",
                )
                .by_omission();
        }
    }
}

/// The controller of an Indexed Job adds this to every container.
fn is_from_job(pod: &Pod, name: &str) -> bool {
    pod.kind.is_batch() && name == "JOB_COMPLETION_INDEX"
}
