//! A kubelet and a container runtime that disagree on cgroups.

pub mod declaration;

use pitfall_sdk::prelude::*;

pitfall_sdk::module!(CgroupDriver);

#[derive(Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub struct CgroupDriver {
    /// The Kubernetes release of the nodes, such as "1.30". A KubeadmControlPlane's own
    /// `spec.version` comes first.
    pub kubernetes_version: Option<Version>,
    /// The OpenShift release, such as "4.17", for MachineConfigs.
    pub openshift_version: Option<Version>,
    /// The containerd release in the machine images, such as "1.7".
    pub containerd_version: Option<Version>,
}

impl Policy for CgroupDriver {
    const DECLARATION: &Declaration = &declaration::DECLARATION;
    const README: &str = include_str!("../README.md");

    fn check(&self, _: &Request, _: &Cluster, _: &mut Report) -> Checked {
        Ok(())
    }
}
