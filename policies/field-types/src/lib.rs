//! A wrong type at a path that you name, in resources without a schema.

mod declaration;

use pitfall_sdk::prelude::*;

pitfall_sdk::module!(FieldTypes);

#[derive(Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub struct FieldTypes {}

impl Policy for FieldTypes {
    const DECLARATION: &Declaration = &declaration::DECLARATION;
    const README: &str = include_str!("../README.md");

    fn check(&self, _: &Request, _: &Cluster, _: &mut Report) -> Checked {
        Ok(())
    }
}
