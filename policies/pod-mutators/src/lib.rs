//! Mutators that rewrite immutable pod fields on update.

mod declaration;

use pitfall_sdk::prelude::*;

pitfall_sdk::module!(PodMutators);

#[derive(Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub struct PodMutators {}

impl Policy for PodMutators {
    const DECLARATION: &Declaration = &declaration::DECLARATION;
    const README: &str = include_str!("../README.md");

    fn check(&self, _: &Request, _: &Cluster, _: &mut Report) -> Checked {
        Ok(())
    }
}
