//! Webhooks that would stop a cluster from coming back.

mod declaration;

use pitfall_sdk::prelude::*;

pitfall_sdk::module!(WebhookDeadlock);

#[derive(Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub struct WebhookDeadlock {}

impl Policy for WebhookDeadlock {
    const DECLARATION: &Declaration = &declaration::DECLARATION;
    const README: &str = include_str!("../README.md");

    fn check(&self, _: &Request, _: &Cluster, _: &mut Report) -> Checked {
        Ok(())
    }
}
