//! The Pod Security level that a namespace enforces.

mod controls;
mod pod;

pub use controls::{CONTROLS, Control};
use pitfall_sdk::prelude::*;
use pitfall_workloads::PodNamespace;
pub use pod::Pod;

const LEVEL_LABEL: &str = "pod-security.kubernetes.io/enforce";
const VERSION_LABEL: &str = "pod-security.kubernetes.io/enforce-version";
/// Stands for `latest`, which is whatever release the cluster runs.
const LATEST: u32 = u32::MAX;

/// Ordered by strictness. `privileged` checks nothing.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Level {
    Baseline,
    Restricted,
}

/// A level, as it was defined in a minor release of Kubernetes.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Profile {
    pub level: Level,
    pub minor: u32,
}

pub struct Enforced {
    pub namespace: Neighbour<PodNamespace>,
    pub profile: Profile,
}

impl Profile {
    fn of(labels: &Labels) -> Option<Self> {
        let level = match labels.get(LEVEL_LABEL)? {
            "baseline" => Level::Baseline,
            "restricted" => Level::Restricted,
            _ => return None,
        };
        let minor = match labels.get(VERSION_LABEL) {
            None | Some("latest") => LATEST,
            Some(version) => version.strip_prefix("v1.")?.parse().ok()?,
        };
        Some(Self { level, minor })
    }
}

impl Enforced {
    /// For the namespace of the object under review. Of alternatives, the most lenient counts.
    pub fn around(request: &Request, cluster: &Cluster) -> Result<Option<Self>, Unreadable> {
        let name = &request.object.metadata()?.namespace;
        if name.is_empty() {
            return Ok(None);
        }
        let versions = cluster.neighbours::<PodNamespace>(request)?.optional().named(name).found();
        let profile = |namespace: &Neighbour<PodNamespace>| {
            Profile::of(&namespace.metadata().labels).filter(|_| !namespace.is_partial())
        };
        let lenient = versions.into_iter().min_by_key(profile);
        Ok(lenient.and_then(|namespace| Some(Self { profile: profile(&namespace)?, namespace })))
    }

    pub fn label_path() -> Path {
        path!["metadata", "labels", LEVEL_LABEL]
    }

    /// `the baseline level of Namespace "shop"`.
    pub fn describe(&self) -> String {
        let level = match self.profile.level {
            Level::Baseline => "baseline",
            Level::Restricted => "restricted",
        };
        format!("the {level} level of {}", self.namespace)
    }
}
