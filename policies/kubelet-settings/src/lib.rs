//! Kubelet settings that are refused later, ignored, or fatal.

pub mod declaration;

use pitfall_sdk::prelude::*;

pitfall_sdk::module!(KubeletSettings);

#[derive(Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub struct KubeletSettings {
    /// The Kubernetes release of the nodes, such as "1.33", for kubeadm's ConfigMap and
    /// KubeletConfiguration files.
    pub kubernetes_version: Option<Version>,
    /// The OpenShift release, such as "4.20", for KubeletConfigs.
    pub openshift_version: Option<Version>,
}

impl Policy for KubeletSettings {
    const DECLARATION: &Declaration = &declaration::DECLARATION;
    const README: &str = include_str!("../README.md");

    fn check(&self, _: &Request, _: &Cluster, _: &mut Report) -> Checked {
        Ok(())
    }
}
