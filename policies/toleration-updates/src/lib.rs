//! A pod update whose tolerations were changed on the way in.

mod declaration;

use pitfall_sdk::prelude::*;

pitfall_sdk::module!(TolerationUpdates);

#[derive(Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub struct TolerationUpdates {}

impl Policy for TolerationUpdates {
    const DECLARATION: &Declaration = &declaration::DECLARATION;
    const README: &str = include_str!("../README.md");

    fn check(&self, _: &Request, _: &Cluster, _: &mut Report) -> Checked {
        Ok(())
    }
}
