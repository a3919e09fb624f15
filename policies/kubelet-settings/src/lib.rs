//! Kubelet settings that are refused later, ignored, or fatal.

mod declaration;

use pitfall_sdk::prelude::*;

pitfall_sdk::module!(KubeletSettings);

#[derive(Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub struct KubeletSettings {}

impl Policy for KubeletSettings {
    const DECLARATION: &Declaration = &declaration::DECLARATION;
    const README: &str = include_str!("../README.md");

    fn check(&self, _: &Request, _: &Cluster, _: &mut Report) -> Checked {
        Ok(())
    }
}
