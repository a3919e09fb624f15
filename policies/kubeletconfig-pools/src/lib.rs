//! Node configs that miss their pool or replace each other.

mod declaration;

use pitfall_sdk::prelude::*;

pitfall_sdk::module!(KubeletconfigPools);

#[derive(Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub struct KubeletconfigPools {}

impl Policy for KubeletconfigPools {
    const DECLARATION: &Declaration = &declaration::DECLARATION;
    const README: &str = include_str!("../README.md");

    fn check(&self, _: &Request, _: &Cluster, _: &mut Report) -> Checked {
        Ok(())
    }
}
