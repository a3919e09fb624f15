//! Gatekeeper's ignore label and its flag, out of order or out of step.

mod declaration;

use pitfall_sdk::prelude::*;

pitfall_sdk::module!(GatekeeperExemptions);

#[derive(Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub struct GatekeeperExemptions {}

impl Policy for GatekeeperExemptions {
    const DECLARATION: &Declaration = &declaration::DECLARATION;
    const README: &str = include_str!("../README.md");

    fn check(&self, _: &Request, _: &Cluster, _: &mut Report) -> Checked {
        Ok(())
    }
}
