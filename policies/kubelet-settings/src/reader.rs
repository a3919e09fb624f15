//! Who reads the settings first, which decides how they are decoded and what they are added to.

use pitfall_node::{Holds, kubernetes_in_openshift};
use pitfall_sdk::Version;

/// Without a version setting, a denial holds from this release on.
pub const OLDEST_KUBERNETES: Version = Version::new(1, 30);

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

    /// Whether a setting that is not written is not set. The operator writes the whole file from
    /// one object; elsewhere a flag, a patch or a drop-in may supply it.
    pub fn sees_everything(self) -> Holds {
        Holds::certain_if(self.is_operator())
    }
}
