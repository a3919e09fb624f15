//! A pod template, as Pod Security reads it.

use pitfall_sdk::prelude::*;
use pitfall_workloads::Workload;
use serde_json::Value;

use super::{Level, Profile};

/// Untyped, so that a placeholder in one field hides no other.
pub struct Pod {
    pub profile: Profile,
    pub spec: Value,
    pub spec_path: Path,
    pub annotations: Value,
    pub annotations_path: Path,
}

impl Pod {
    pub fn read(
        workload: &Workload,
        object: &Object,
        profile: Profile,
    ) -> Result<Self, Unreadable> {
        let spec_path = workload.pod_path();
        let annotations_path = workload.kind.template_path().at("metadata").at("annotations");
        Ok(Self {
            profile,
            spec: object.read_at(&spec_path)?,
            annotations: object.read_at(&annotations_path)?,
            spec_path,
            annotations_path,
        })
    }

    /// Each with its path within the pod spec.
    pub fn containers(&self) -> impl Iterator<Item = (Path, &Value)> {
        ["initContainers", "containers"].into_iter().flat_map(|list| {
            let containers = self.spec[list].as_array().into_iter().flatten();
            containers.enumerate().map(move |(index, container)| (path![list, index], container))
        })
    }

    /// Whether the level is `restricted`, in a version that has the rules of this minor release.
    pub fn is_restricted_since(&self, minor: u32) -> bool {
        self.profile.level == Level::Restricted && self.profile.minor >= minor
    }

    /// The rules on what only Linux has are dropped for a pod that says it runs on Windows.
    pub fn is_held_to_linux_rules(&self) -> bool {
        self.profile.minor < 25 || self.spec["os"]["name"] != "windows"
    }

    /// In a user namespace of its own, a pod's root is not the node's.
    pub fn may_be_root(&self) -> bool {
        self.profile.minor >= 35 && self.spec["hostUsers"] == false
    }
}
