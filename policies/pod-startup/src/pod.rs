//! What every rule is given: the pod that a workload would make.

use std::collections::{BTreeMap, BTreeSet};

use pitfall_sdk::origin::Origin;
use pitfall_sdk::prelude::*;
use pitfall_sdk::text::is_placeholder;
use pitfall_sources::Facts;
use pitfall_workloads::{Kind, Workload};

use crate::view::{Container, Mount, PodSpec, Surroundings, Volume, Word};

/// The API server allows no more. A longer name would make every look-up of it slow.
const MAX_VOLUME_NAME_BYTES: usize = 63;

pub struct Pod {
    pub kind: Kind,
    /// Where its spec is in the workload.
    pub path: Path,
    pub spec: PodSpec,
    pub containers: Vec<Container>,
    pub surroundings: Surroundings,
    pub origin: Origin,
    /// Whether it comes from a file, which a tool may still fill in.
    pub is_from_file: bool,
    /// Whether it is a chart's saved output, which may only show what the defaults give.
    pub may_be_sample_of_chart: bool,
    /// The position in `spec.volumes` of each volume that a container mounts.
    mounted: BTreeMap<String, usize>,
}

impl Pod {
    pub fn read(workload: &Workload, request: &Request, venue: Venue) -> Result<Self, Unreadable> {
        let mut pod = Self {
            kind: workload.kind,
            path: workload.pod_path(),
            spec: workload.pod(&request.object)?,
            containers: workload.containers(&request.object)?,
            surroundings: Surroundings::read(workload.kind, &request.object)?,
            origin: request.origin.clone(),
            is_from_file: venue == Venue::Files,
            may_be_sample_of_chart: Facts::of(request)
                .is_some_and(|facts| facts.is_printed_by_helm && facts.may_be_sample),
            mounted: BTreeMap::new(),
        };
        pod.mounted = pod.find_mounted_volumes();
        Ok(pod)
    }

    /// Whether the value is still to be filled in, or is no string, so that nothing follows from it.
    pub fn is_unknown(&self, word: &Word) -> bool {
        word.is_mistyped() || (self.is_from_file && is_placeholder(word.as_str()))
    }

    /// The value, if there is one and it is what the cluster will get.
    pub fn literal<'a>(&self, word: &'a Word) -> Option<&'a str> {
        (word.is_set() && !self.is_unknown(word)).then(|| word.as_str())
    }

    pub fn is_for_windows(&self) -> bool {
        const OS_LABELS: [&str; 2] = ["kubernetes.io/os", "beta.kubernetes.io/os"];
        const BUILD_LABEL: &str = "node.kubernetes.io/windows-build";
        let is_windows = |word: &Word| word.as_str() == "windows";
        let mut selected = self.spec.node_selector.given().into_iter().flatten();
        let mut required = self.spec.node_terms().iter().flat_map(|term| &term.match_expressions);
        is_windows(&self.spec.os.name)
            || selected.any(|(key, value)| {
                key == BUILD_LABEL || (OS_LABELS.contains(&key.as_str()) && is_windows(value))
            })
            || required.any(|requirement| {
                OS_LABELS.contains(&requirement.key.as_str())
                    && requirement.operator.as_str() == "In"
                    && requirement.values.iter().all(is_windows)
            })
    }

    /// Whether it is meant to end, and so can do its work without ever being Ready.
    pub fn runs_to_completion(&self) -> bool {
        self.kind.is_batch() || matches!(self.spec.restart_policy.as_str(), "Never" | "OnFailure")
    }

    pub fn mounts(&self) -> impl Iterator<Item = &Mount> {
        self.containers.iter().flat_map(|container| &container.volume_mounts)
    }

    pub fn volume_of(&self, mount: &Mount) -> Option<&Volume> {
        self.spec.volumes.get(*self.mounted.get(mount.name.as_str())?)
    }

    /// The kubelet sets up no other volume.
    pub fn is_mounted(&self, volume: &Volume) -> bool {
        self.mounted.contains_key(volume.name.as_str())
    }

    pub fn volume_path(&self, index: usize) -> Path {
        self.path.join(&path!["volumes", index])
    }

    fn find_mounted_volumes(&self) -> BTreeMap<String, usize> {
        let mut names: BTreeSet<_> = self.mounts().map(|mount| mount.name.as_str()).collect();
        // A StatefulSet's claim takes the place of the volume of its name.
        for claim in self.surroundings.claim_templates() {
            names.remove(claim.as_str());
        }
        let volumes = self.spec.volumes.iter().map(|volume| volume.name.as_str()).enumerate();
        let mounted =
            volumes.filter(|(_, name)| name.len() <= MAX_VOLUME_NAME_BYTES && names.contains(name));
        mounted.map(|(index, name)| (name.to_owned(), index)).collect()
    }
}
