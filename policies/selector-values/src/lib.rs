//! Non-string or illegal values in selectors, labels and annotations.

mod declaration;

use pitfall_sdk::prelude::*;

pitfall_sdk::module!(SelectorValues);

#[derive(Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub struct SelectorValues {}

impl Policy for SelectorValues {
    const DECLARATION: &Declaration = &declaration::DECLARATION;
    const README: &str = include_str!("../README.md");

    fn check(&self, _: &Request, _: &Cluster, _: &mut Report) -> Checked {
        Ok(())
    }
}
