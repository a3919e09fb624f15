//! Who reads the settings first, which decides how they are decoded and what they are added to.

use pitfall_node::{Holds, kubernetes_in_openshift};
use pitfall_sdk::Version;

/// Without a version setting, a denial holds from this release on.
pub const OLDEST_KUBERNETES: Version = Version::new(1, 28);

#[derive(Clone, Copy)]
pub enum Reader {
    /// The kubelet itself, of this Kubernetes release.
    Kubelet(Option<Version>),
    /// The Machine Config Operator of this OpenShift release, which merges them into a template.
    Operator(Option<Version>),
}

impl Reader {
    pub fn is_operator(self) -> bool {
        matches!(self, Self::Operator(_))
    }

    pub fn kubernetes(self) -> Option<Version> {
        match self {
            Self::Kubelet(version) => version,
            Self::Operator(version) => version.map(kubernetes_in_openshift),
        }
    }

    /// Whether this is the operator of OpenShift 4.`minor` or later.
    pub fn openshift_since(self, minor: u16) -> Holds {
        match self {
            Self::Kubelet(_) => Holds::No,
            Self::Operator(version) => Holds::since(version, Version::new(4, minor)),
        }
    }

    /// For a rule of the kubelet that came with Kubernetes 1.`minor`.
    pub fn kubernetes_since(self, minor: u16) -> Holds {
        let first = Version::new(1, minor);
        match self.kubernetes() {
            None if first <= OLDEST_KUBERNETES => Holds::Yes,
            release => Holds::since(release, first),
        }
    }
}
